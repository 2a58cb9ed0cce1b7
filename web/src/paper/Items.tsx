/** The things that stand on a page. src/render/pdf/ draws the same ones for a PDF. */

import type { Drawing, Item, LossBox, Shape, Table } from "../api/paper";

const grey = (level?: number) => (level === undefined ? "none" : `hsl(0 0% ${level}%)`);

function Drawn({ shape }: { shape: Shape }) {
  if (shape.kind === "text") {
    const { x, y, size, bold, halo, text } = shape;
    return (
      <text
        x={x}
        y={y}
        font-size={size}
        font-weight={bold ? 700 : 400}
        fill={grey(shape.grey)}
        stroke={halo ? "#fff" : "none"}
        stroke-width={size / 3}
      >
        {text}
      </text>
    );
  }
  const { lines, closed, fill, stroke, width, dash } = shape;
  const path = lines.map((line) => `M${line.join(" ")}${closed ? "Z" : ""}`).join("");
  return <path d={path} fill={grey(fill)} stroke={grey(stroke)} stroke-width={width} stroke-dasharray={dash} />;
}

function PaperMap({ width, height, field, ground, marks }: Drawing) {
  const drawn = (shapes: Shape[]) => shapes.map((shape, index) => <Drawn key={index} shape={shape} />);
  return (
    <svg class="paper-map" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <svg x={field[0]} y={field[1]} width={field[2]} height={field[3]} viewBox={field.join(" ")} aria-hidden="true">
        {drawn(ground)}
      </svg>
      {drawn(marks)}
    </svg>
  );
}

function Box({ text, shaded, heavy }: LossBox) {
  return (
    <span class="paper-box" data-shaded={shaded} data-heavy={heavy}>
      <small>{text}</small>
    </span>
  );
}

/** The part of a long table that is on one page keeps the widths that the whole had, as percentages. */
export type PlacedItem = Item | (Table & { widths: number[] });

function Rows({ rows, centred, widths }: Table & { widths?: number[] }) {
  const [head = [], ...body] = rows;
  return (
    <table style={{ tableLayout: widths && "fixed" }}>
      <thead>
        <tr>
          {head.map((text, column) => (
            <th key={column} data-centred={centred[column]} style={{ width: widths && `${widths[column]}%` }}>
              {text}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {body.map((row, index) => (
          <tr key={index}>
            {row.map((text, column) => (
              <td key={column} data-centred={centred[column]}>
                {text}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Content({ item }: { item: PlacedItem }) {
  switch (item.kind) {
    case "title":
    case "heading":
      return (
        <>
          <b>{item.text}</b>
          <span>{item.aside}</span>
        </>
      );
    case "text":
      return (
        <>
          {item.box && <Box {...item.box} />}
          <p>
            {item.lead && <b>{item.lead} </b>}
            {item.text}
          </p>
        </>
      );
    case "table":
      return <Rows {...item} />;
    case "stats":
      return item.stats.map(([label, value]) => (
        <span key={label}>
          <small>{label}</small>
          <b>{value}</b>
        </span>
      ));
    case "track":
      return (
        <>
          <small>{item.label}</small>
          {item.runs.map((run, index) => (
            <span key={index}>
              {run.map((box, place) => (
                <Box key={place} {...box} />
              ))}
            </span>
          ))}
        </>
      );
    case "map":
      return <PaperMap {...item} />;
    case "group":
      return <Items items={item.items} />;
  }
}

export function Items({ items }: { items: PlacedItem[] }) {
  return items.map((item, index) => (
    <div key={index} class={`paper-${item.kind}-item`}>
      <Content item={item} />
    </div>
  ));
}
