/** Buttons, menus and the frames that screens share. */
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../language/text";
import { Icon, type IconName } from "./Icon";

interface ButtonProps {
  onClick(): void;
  kind?: "primary" | "quiet" | "chip";
  disabled?: boolean;
  label?: string;
  children: ComponentChildren;
}

export function Button({ kind, label, ...rest }: ButtonProps) {
  return <button type="button" class={kind} aria-label={label} {...rest} />;
}

export function IconButton({ icon, label, onClick }: { icon: IconName; label: string; onClick(): void }) {
  return (
    <button type="button" class="quiet square" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

export interface Choice {
  label: string;
  pick(): void;
}

/** A button that offers a list. It is not a select, whose arrow keys would act on the first item that they reach. */
export function Menu({ label, choices }: { label: string; choices: Choice[] }) {
  const menu = useRef<HTMLDetailsElement>(null);
  const choose = (choice: Choice) => {
    menu.current?.removeAttribute("open");
    menu.current?.querySelector("summary")?.focus();
    choice.pick();
  };
  if (choices.length === 0) return null;
  return (
    <details class="menu" ref={menu}>
      <summary>{label}</summary>
      <div class="chips">
        {choices.map((choice, index) => (
          <Button key={index} kind="chip" onClick={() => choose(choice)}>
            {choice.label}
          </Button>
        ))}
      </div>
    </details>
  );
}

/** A dialog, which on a phone rises from the bottom. */
export function Sheet({ title, onClose, children }: { title: string; onClose(): void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => queueMicrotask(() => opener?.focus({ preventScroll: true }));
  }, []);
  const isPressed = useRef(false);
  /** A double tap that opens it does not press whatever has risen under the finger. */
  const onClickCapture = (event: MouseEvent) => {
    isPressed.current ||= event.detail < 2;
    if (isPressed.current) return;
    event.stopPropagation();
    event.preventDefault();
  };
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={onClose} onClickCapture={onClickCapture}>
      <header>
        <h2 id={id}>{title}</h2>
        <IconButton icon="close" label={t("Close")} onClick={onClose} />
      </header>
      {children}
    </dialog>
  );
}

interface HeadingProps {
  title: string;
  about?: string;
  back?: string;
  children?: ComponentChildren;
}

export function Heading({ title, about, back, children }: HeadingProps) {
  return (
    <header class="heading">
      {back && (
        <a class="square" href={back} aria-label={t("Back")}>
          <Icon name="back" />
        </a>
      )}
      <div>
        <h1>{title}</h1>
        {about && <p>{about}</p>}
      </div>
      {children}
    </header>
  );
}

export function Problem({ children }: { children: ComponentChildren }) {
  return (
    <p class="problem" role="alert">
      {children}
    </p>
  );
}

export interface FileTaker {
  limit: number;
  /** Turns a file into text, or leaves it to be read as it is. */
  convert?(file: File): Promise<string | undefined>;
  /** May throw an Error, whose message is then given to `onFault`. */
  onText(text: string): void | Promise<void>;
  onFault(message: string): void;
}

export async function takeFile(file: File, { limit, convert, onText, onFault }: FileTaker) {
  try {
    if (file.size > limit)
      throw new Error(t("It is larger than {size} MiB, which is the limit.", { size: limit / 2 ** 20 }));
    const converted = await convert?.(file);
    const text = converted ?? (await fileText(file));
    if (!converted && text.includes("\uFFFD")) throw new Error(t("It is not text in UTF-8."));
    await onText(text);
  } catch (failure) {
    onFault(t("{file} was not imported. {reason}", { file: file.name, reason: (failure as Error).message }));
  }
}

export function FileButton({ label, ...taker }: FileTaker & { label: string }) {
  const read = async (input: HTMLInputElement) => {
    for (const file of input.files ?? []) await takeFile(file, taker);
    input.value = "";
  };
  return (
    <label class="button">
      {label}
      <input class="unseen" type="file" onChange={(event) => read(event.currentTarget)} />
    </label>
  );
}

/** Unlike File.text(), a FileReader heeds the byte-order mark of UTF-16, which PowerShell's > writes. */
export function fileText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}
