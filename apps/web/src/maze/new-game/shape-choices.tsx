import { type Signal, useSignal } from "@preact/signals";
import type { Outline } from "@puzzlestack/maze";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { chosen, Select } from "../../shared/ui/controls.js";
import { capitalised } from "../../shared/ui/words.js";
import { decoder } from "../../shared/workers/decoder.js";
import { pictureWorker } from "../workers.js";
import type { Offers } from "./offers.js";
import { offersOf, outlineOf } from "./order.js";
import type { Paper } from "./paper.js";
import { OFFERS, type Recipe, wordsFor } from "./settings.js";

const SHAPE = wordsFor("shape");
/** These stand for the options `text` and `mask`. */
const OWN_SHAPES: Record<string, string | undefined> = { word: "A word", picture: "A picture" };

function Silhouette({ outline: { width, rows } }: { outline: Outline }): JSX.Element {
  const runs = rows.map((edges, y) => edges.map((x, at) => (at % 2 ? `H${x}v1H${edges[at - 1]}z` : `M${x} ${y}`)));
  return (
    <svg viewBox={`0 0 ${width} ${rows.length}`} role="img" aria-label="The shape">
      <path d={runs.flat().join("")} />
    </svg>
  );
}

/** The chosen shape with what it offers, or what is wrong with it, before a maze is asked for. */
export interface Studied {
  readonly outline?: Outline;
  readonly offers?: Offers;
  readonly fault?: string;
}

export function useShape(of: Recipe, paper: Paper | undefined): Signal<Studied> {
  const [shape, word, picture] = [of.shape.value, of.word.value, of.picture.value];
  const studied = useSignal<Studied>({});
  useEffect(() => {
    let isCurrent = true;
    const show = (next: Studied): void => {
      if (isCurrent) studied.value = next;
    };
    const study = async (): Promise<void> => {
      const isMissing = shape === "picture" ? !picture : shape === "word" && !word.trim();
      const outline = isMissing ? undefined : await outlineOf(of);
      if (!outline || !isCurrent) return show({});
      show({ outline, offers: studied.peek().offers });
      show({ outline, offers: await offersOf(of, outline, { paper }) });
    };
    study().catch(({ message }: Error) => show({ fault: message }));
    return () => {
      isCurrent = false;
    };
  }, [shape, word, picture, of.grid.value, paper]);
  return studied;
}

export function ShapeChoices({ of, studied }: { of: Recipe; studied: Signal<Studied> }): JSX.Element {
  const [shape, word, { outline, fault }] = [of.shape.value, of.word.value, studied.value];
  const takePicture = async (file: File): Promise<void> => {
    try {
      const bytes = new Uint8Array(await file.arrayBuffer());
      of.picture.value = await pictureWorker.call((api) => api.maskOfPicture(bytes, decoder));
    } catch (error) {
      studied.value = { ...studied.value, fault: (error as Error).message };
    }
  };
  return (
    <>
      <div class="shape-choice">
        <Select
          label={SHAPE.label}
          choices={OFFERS.shape}
          name={(name) => OWN_SHAPES[name] ?? SHAPE.name(name)}
          {...chosen(of.shape)}
        />
        {outline && <Silhouette outline={outline} />}
      </div>
      {shape === "word" && (
        <label class="field">
          {wordsFor("text").label}
          <input
            type="text"
            value={word}
            autocomplete="off"
            aria-invalid={fault !== undefined}
            onInput={({ currentTarget }) => {
              of.word.value = currentTarget.value;
            }}
          />
        </label>
      )}
      {shape === "picture" && (
        <label class="stacked">
          A dark shape on light
          <input
            type="file"
            accept="image/*"
            onChange={({ currentTarget: { files } }) => files?.[0] && takePicture(files[0])}
          />
        </label>
      )}
      {fault && (
        <p class="fault" role="alert">
          {capitalised(fault)}
        </p>
      )}
    </>
  );
}
