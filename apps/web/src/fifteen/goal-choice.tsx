import { type Goal, reachableGoals } from "@puzzlestack/fifteen";
import type { JSX } from "preact";
import { GameRecord } from "../shared/session/game-record.js";
import { Group, Select } from "../shared/ui/controls.js";
import { sheet } from "../shared/ui/sheet.js";
import { withGoal } from "./goal.js";
import { CORNERS } from "./goal-names.js";
import { session } from "./session.js";

/** Goes on in a copy, which sets no best: the player could otherwise pick whichever goal came near. */
function changeGoal(goal: Goal): void {
  const { game, facts, stopwatch } = session.record;
  const copy = { ...facts, scored: true, elapsed: stopwatch.elapsed, game: withGoal(game, goal) };
  sheet.value = undefined;
  session.switchTo(new GameRecord(session.rules, copy), "Changed the goal.");
}

export function GoalChoice(): JSX.Element | null {
  const goals = reachableGoals(session.game.puzzle).filter((goal) => typeof goal === "string");
  const [named] = session.game.goals;
  if (!named || goals.length < 2) return null;
  return (
    <Group title="This game">
      <Select
        label="Goal"
        choices={goals}
        name={(goal) => `Blank ${CORNERS[goal]}`}
        value={named}
        onChange={changeGoal}
      />
    </Group>
  );
}
