interface Props<Tab extends string> {
  /** Each tab's label, in order. */
  tabs: Partial<Record<Tab, string>>;
  shown: Tab;
  onShow(tab: Tab): void;
}

export function TabStrip<Tab extends string>({ tabs, shown, onShow }: Props<Tab>) {
  return (
    <div class="tab-strip">
      {(Object.keys(tabs) as Tab[]).map((tab) => (
        <button key={tab} type="button" aria-pressed={tab === shown} onClick={() => onShow(tab)}>
          {tabs[tab]}
        </button>
      ))}
    </div>
  );
}
