import { range, total } from "../../../model/rules/rule.js";
import { clueOn, type Layer } from "./layer.js";

export const sandwich: Layer = {
  name: "sandwich",
  lay({ size, solution }) {
    const rows = range(size).map((row) => range(size).map((column) => row * size + column));
    const columns = range(size).map((column) => rows.map((row) => row[column]));
    return [...rows, ...columns].map((line) => {
      const digits = line.map((square) => solution[square]);
      const crusts = [digits.indexOf(1), digits.indexOf(size)];
      return clueOn(size, "sandwich", line, [total(digits.slice(Math.min(...crusts) + 1, Math.max(...crusts)))]);
    });
  },
};
