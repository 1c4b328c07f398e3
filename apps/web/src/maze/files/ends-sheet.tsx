import { useSignal } from "@preact/signals";
import { pictureFormat, type Square } from "@puzzlestack/maze";
import type { JSX, TargetedMouseEvent } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { openText } from "../../shared/session/opening.js";
import { chosen, IconButton, Segments } from "../../shared/ui/controls.js";
import { Busy } from "../../shared/ui/message-area.js";
import { Sheet } from "../../shared/ui/sheet.js";
import { capitalised } from "../../shared/ui/words.js";
import { addressOf } from "../../shared/workers/decoder.js";
import { session } from "../session.js";
import { type LastPicture, lastPicture } from "./opening.js";

const ENDS = ["start", "finish"] as const;
type End = (typeof ENDS)[number];

const ARROWS: Record<string, readonly [down: number, across: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
/** The share of the picture in view that an arrow moves an end by. */
const STEP = { plain: 0.01, withShift: 0.1 } as const;
const MOST_ZOOM = 16;

const within = (value: number, size: number): number => Math.max(0, Math.min(size - 1, Math.floor(value)));

function EndsForm({ picture }: { picture: LastPicture }): JSX.Element {
  const { bytes, notes, fault } = picture;
  const ends = picture.placed ?? picture.ends;
  const [address, size] = [
    useSignal<string | undefined>(undefined),
    useSignal(picture.size ?? { width: 1, height: 1 }),
  ];
  const [end, zoom] = [useSignal<End>("start"), useSignal(1)];
  const places = useSignal<Partial<Record<End, Square>>>({ start: ends?.start, finish: ends?.finishes?.[0] });
  const [view, current] = [useRef<HTMLDivElement>(null), useRef<HTMLSpanElement>(null)];
  const { width, height } = size.value;
  const place = places.value[end.value];
  useEffect(() => {
    void addressOf(bytes, pictureFormat(bytes) === "SVG").then((read) => {
      address.value = read;
    });
  }, [bytes]);
  useLayoutEffect(() => current.current?.scrollIntoView({ block: "nearest", inline: "nearest" }), [place]);

  const put = (row: number, column: number): void => {
    places.value = { ...places.value, [end.value]: { row: within(row, height), column: within(column, width) } };
  };
  const onClick = ({ detail, clientX, clientY, currentTarget }: TargetedMouseEvent<HTMLElement>): void => {
    const box = currentTarget.getBoundingClientRect();
    // Enter and Space click at no place.
    if (detail > 0) put(((clientY - box.top) / box.height) * height, ((clientX - box.left) / box.width) * width);
    const other = end.value === "start" ? "finish" : "start";
    if (detail === 0 || !places.value[other]) end.value = other;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const step = Math.ceil((STEP[event.shiftKey ? "withShift" : "plain"] * Math.max(width, height)) / zoom.value);
    const { row, column } = places.value[end.value] ?? { row: height / 2, column: width / 2 };
    put(row + arrow[0] * step, column + arrow[1] * step);
  };
  /** Keeps the middle of the view where it is. */
  const zoomBy = (factor: number): void => {
    const box = view.current as HTMLDivElement;
    const left = (box.scrollLeft + box.clientWidth / 2) * factor - box.clientWidth / 2;
    const top = (box.scrollTop + box.clientHeight / 2) * factor - box.clientHeight / 2;
    zoom.value *= factor;
    requestAnimationFrame(() => box.scrollTo(left, top));
  };
  const { start, finish } = places.value;
  const readAgain = (): Promise<void> => {
    const finishes = finish === ends?.finishes?.[0] ? ends?.finishes : finish && [finish];
    lastPicture.value = { ...picture, ends: { start, finishes } };
    return openText(session, "", bytes);
  };
  return (
    <>
      {fault ? (
        <p class="fault" role="alert">
          {capitalised(fault)}
        </p>
      ) : (
        <p class="note">{notes.join(" ")}</p>
      )}
      <div class="row">
        <Segments label="The end to place" choices={ENDS} {...chosen(end)} />
        <div class="zoom">
          <IconButton icon="minus" label="Show less closely" isOff={zoom.value === 1} onClick={() => zoomBy(1 / 2)} />
          <IconButton icon="new" label="Show closer" isOff={zoom.value === MOST_ZOOM} onClick={() => zoomBy(2)} />
        </div>
      </div>
      <div class="ends" ref={view} style={{ "--zoom": zoom.value, "--proportion": width / height }}>
        <button
          type="button"
          aria-label="Your picture"
          aria-describedby="ends-tip"
          onClick={onClick}
          onKeyDown={onKeyDown}
        >
          <img
            src={address.value}
            alt=""
            draggable={false}
            onLoad={({ currentTarget: image }) => {
              size.value = picture.size ?? { width: image.naturalWidth, height: image.naturalHeight };
            }}
          />
          {ENDS.map((name) => {
            const at = places.value[name];
            const style = at && {
              top: `${((at.row + 0.5) / height) * 100}%`,
              left: `${((at.column + 0.5) / width) * 100}%`,
            };
            return at && <span key={name} ref={name === end.value ? current : null} data-end={name} style={style} />;
          })}
        </button>
      </div>
      <p id="ends-tip" class="note" aria-live="polite">
        Tap the {end.value} on the picture, or move it with the arrow keys and press Enter.
        <span class="unseen">{place && ` It is ${place.column} pixels across and ${place.row} down.`}</span>
      </p>
      {session.work.label.value ? (
        <Busy work={session.work} />
      ) : (
        <button
          type="button"
          class="button primary"
          disabled={(!start && !finish) || session.work.hasJustChanged.value}
          onClick={readAgain}
        >
          Read it again
        </button>
      )}
    </>
  );
}

/** Lets the player put the start and finish on the last picture. */
export function EndsSheet(): JSX.Element | null {
  if (!lastPicture.value) return null;
  return (
    <Sheet name="ends" title="Start and finish">
      <EndsForm key={lastPicture.value.bytes} picture={lastPicture.value} />
    </Sheet>
  );
}
