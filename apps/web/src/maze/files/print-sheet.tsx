// The sheet that orders new mazes on paper.
import type { Outline } from "@puzzlestack/maze";
import type { JSX } from "preact";
import { type PrintOrder, PrintSheet, paperSize } from "../../shared/dialogs/print.js";
import { Choices } from "../new-game/choices.js";
import { orderOf } from "../new-game/order.js";
import { forPrint } from "../new-game/settings.js";
import { session } from "../session.js";

/** A plan takes a shape of one's own as a picture. The white border tells the shape from its background. */
async function pictureOf({ width, rows }: Outline): Promise<Uint8Array> {
  const canvas = Object.assign(document.createElement("canvas"), { width: width + 2, height: rows.length + 2 });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = "#000";
  for (const [y, edges] of rows.entries())
    for (let at = 0; at < edges.length; at += 2) pen.fillRect(edges[at] + 1, y + 1, edges[at + 1] - edges[at], 1);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return new Uint8Array(await new Response(blob).arrayBuffer());
}

async function order(): Promise<PrintOrder> {
  const { shape: outline, finish, ...options } = (await orderOf(forPrint, { paper: paperSize.value })).options;
  const section = { kind: "maze", ...options, finishAt: finish } as const;
  const shape = forPrint.shape.value;
  if (!outline) return { section };
  if (shape === "word") return { section: { ...section, text: forPrint.word.value } };
  if (shape !== "picture") return { section: { ...section, shape } };
  return { section: { ...section, mask: "picture" }, files: { picture: await pictureOf(outline) } };
}

export function MazePrintSheet(): JSX.Element {
  return (
    <PrintSheet session={session} order={order}>
      <Choices of={forPrint} paper={paperSize.value} />
    </PrintSheet>
  );
}
