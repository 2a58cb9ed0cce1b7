const PATHS = {
  ask: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1",
  cards: "M8 3h8a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 8.5l2.5 3.5-2.5 3.5-2.5-3.5z",
  clash: "M4 4l16 16M20 4L4 20M14 18l4-4M6 14l4 4",
  company: "M6 21V4h13l-3 4 3 4H6",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  forward: "M9 5l7 7-7 7",
  first: "M17 5l-7 7 7 7M6 5v14",
  last: "M7 5l7 7-7 7M18 5v14",
  armies: "M12 3l7 3v6c0 4-3 7-7 9-4-2-7-5-7-9V6zM12 3v18",
  settings: "M4 7h16M4 12h16M4 17h16M9 5v4M15 10v4M8 15v4",
  map: "M9 4L3 6v14l6-2 6 2 6-2V4l-6 2zM9 4v14M15 6v14",
  chart: "M4 20h16M7 16v-4M12 16V5M17 16V9",
  log: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h4",
  hint: "M9.5 18h5M10.5 21h3M9.5 15c0-2-3.5-3-3.5-6.5a6 5.5 0 0 1 12 0c0 3.5-3.5 4.5-3.5 6.5z",
  guide: "M12 3a9 9 0 1 0 .1 0zM15.5 8.5l-2 5-5 2 2-5z",
  umpire: "M12 4v16M8 20h8M5 7h14M5 7l-2.5 7h5zM19 7l-2.5 7h5z",
  close: "M6 6l12 12M18 6L6 18",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-2",
  pass: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h2",
  folder: "M3 19V5h6l2 3h10v11z",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  pointer: "M6 4l13 8-6 1.5L10 19z",
  brush: "M20 4l-9 8 2 2zM9 14c-4 0-2 5-5 6 4 1 8-1 7-4z",
  lasso: "M7 14c-6-3-3-10 5-10s11 6 5 9c-3 2-7 2-10 1zM7 14c-3 2 3 3 0 7",
  line: "M4 18l5-10 6 8 5-10M4 18h.1M20 6h.1",
  target: "M12 6a6 6 0 1 0 .1 0zM12 3v5M12 16v5M3 12h5M16 12h5",
  rectangle: "M4 6h16v12H4z",
  back: "M15 5l-7 7 7 7",
  edit: "M4 20l1-4L16 5l3 3L8 19z",
  link: "M10 14l4-4M9 11l-3 3a3 3 0 0 0 4 4l3-3M15 13l3-3a3 3 0 0 0-4-4l-3 3",

  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  help: "M12 3a9 9 0 1 0 .1 0zM9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.4-1.2 1-1.2 1.8M12 16.8h.1",
  whole: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
