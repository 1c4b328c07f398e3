// A small convolutional network. Its values lie by row, then column, then channel, so a kernel's row is one run.
declare const atob: (base64: string) => string;

/** A convolution. Each channel's weights are signed bytes in base 64, times that channel's scale. */
export interface StoredLayer {
  readonly kernel: number;
  readonly stride: number;
  readonly padding: number;
  readonly scales: readonly number[];
  readonly biases: readonly number[];
  readonly weights: string;
}

/** So many channels are summed at once, which a layer's count must be a multiple of. */
const BLOCK = 4;

/** The values under the kernel and where their weights start, less the values that are 0, as most are. */
interface Terms {
  readonly values: Float32Array;
  readonly rows: Int32Array;
}

class Layer {
  readonly side: number;
  readonly #stored: StoredLayer;
  readonly #inputSide: number;
  /** A row for each value under the kernel, with a column for each channel. */
  readonly #weights: Float32Array;
  readonly #terms: Terms;
  readonly #output: Float32Array;

  constructor(stored: StoredLayer, inputSide: number) {
    const { kernel, stride, padding, scales } = stored;
    const bytes = atob(stored.weights);
    const count = bytes.length / scales.length;
    this.#stored = stored;
    this.#inputSide = inputSide;
    this.side = Math.floor((inputSide + 2 * padding - kernel) / stride) + 1;
    this.#weights = new Float32Array(bytes.length);
    for (let i = 0; i < bytes.length; i++) {
      const channel = Math.floor(i / count);
      this.#weights[(i % count) * scales.length + channel] = ((bytes.charCodeAt(i) << 24) >> 24) * scales[channel];
    }
    this.#terms = { values: new Float32Array(count), rows: new Int32Array(count) };
    this.#output = new Float32Array(this.side * this.side * scales.length);
  }

  /** Lists the terms for the kernel whose corner is at `left` and `top`, and counts them. */
  #gather(input: Float32Array, left: number, top: number): number {
    const { kernel, scales } = this.#stored;
    const { values, rows } = this.#terms;
    const side = this.#inputSide;
    const channels = scales.length;
    const depth = values.length / (kernel * kernel);
    const start = Math.max(0, -left) * depth;
    const end = Math.min(kernel, side - left) * depth;
    let count = 0;
    for (let y = Math.max(0, -top); y < Math.min(kernel, side - top); y++) {
      const from = ((top + y) * side + left) * depth;
      const row = y * kernel * depth;
      for (let i = start; i < end; i++) {
        values[count] = input[from + i];
        rows[count] = (row + i) * channels;
        count += Number(input[from + i] !== 0);
      }
    }
    return count;
  }

  #sum(count: number, at: number, floor: number): void {
    const { biases } = this.#stored;
    const { values, rows } = this.#terms;
    const weights = this.#weights;
    const output = this.#output;
    for (let channel = 0; channel < biases.length; channel += BLOCK) {
      let a = biases[channel];
      let b = biases[channel + 1];
      let c = biases[channel + 2];
      let d = biases[channel + 3];
      for (let term = 0; term < count; term++) {
        const value = values[term];
        const row = (rows[term] + channel) | 0;
        a += value * weights[row];
        b += value * weights[(row + 1) | 0];
        c += value * weights[(row + 2) | 0];
        d += value * weights[(row + 3) | 0];
      }
      output[at + channel] = Math.max(floor, a);
      output[at + channel + 1] = Math.max(floor, b);
      output[at + channel + 2] = Math.max(floor, c);
      output[at + channel + 3] = Math.max(floor, d);
    }
  }

  apply(input: Float32Array, floor: number): Float32Array {
    const { stride, padding, biases } = this.#stored;
    for (let y = 0; y < this.side; y++) {
      for (let x = 0; x < this.side; x++) {
        const count = this.#gather(input, x * stride - padding, y * stride - padding);
        this.#sum(count, (y * this.side + x) * biases.length, floor);
      }
    }
    return this.#output;
  }
}

/** The layers in turn, with a ReLU after all but the last, for a grey input `side` values each way. */
export function createNetwork(stored: readonly StoredLayer[], side: number): (input: Float32Array) => number[] {
  const layers: Layer[] = [];
  for (const layer of stored) layers.push(new Layer(layer, layers.at(-1)?.side ?? side));
  return (input) => [
    ...layers.reduce((values, layer) => layer.apply(values, layer === layers.at(-1) ? -Infinity : 0), input),
  ];
}
