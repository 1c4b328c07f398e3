import type { JSX } from "preact";
import { chosen, Select } from "../shared/ui/controls.js";
import { Frame } from "../shared/ui/frame.js";
import { OptionControls } from "../shared/ui/generate-options.js";
import { onDemand } from "../shared/ui/on-demand.js";
import { PictureChoice } from "../shared/ui/pictures.js";
import { giveHint } from "./assist.js";
import { Board } from "./board.js";
import { GoalSetting } from "./goal-editor.js";
import { GoalSheet } from "./goal-picture.js";
import { chosenFields, columns, goalKind, otherOptions, rows, SIDES } from "./goal-setting.js";
import { Panel } from "./panel.js";
import { PictureSheet } from "./picture.js";
import { ReviewSheet } from "./review.js";
import { session, watch } from "./session.js";
import { replayView } from "./speed/replay-view.js";
import { SpeedSettings, SpeedSheets, showHistory, showSolution } from "./speed/sheets.js";
import "./speed/logging.js";
import { type Goal, reachableGoals } from "@puzzlestack/fifteen";
import { useLayoutEffect } from "preact/hooks";
import { GameRecord } from "../shared/session/game-record.js";
import { Action, sheet, show } from "../shared/ui/sheet.js";
import { withGoal } from "./goal.js";
import { CHOICE_NAMES, CORNERS } from "./goal-names.js";
import { type OpenChoice, openChoices, pickedChoice, playersChoice } from "./open-goal.js";

/** Goes on in a copy, which sets no best: the player could otherwise pick whichever goal came near. */
function changeGoal(goal: Goal): void {
  const { game, facts, stopwatch } = session.record;
  const copy = { ...facts, scored: true, elapsed: stopwatch.elapsed, game: withGoal(game, goal) };
  sheet.value = undefined;
  session.switchTo(new GameRecord(session.rules, copy), "Changed the goal.");
}

function GoalChoice(): JSX.Element | null {
  const goals = reachableGoals(session.game.puzzle).filter((goal) => typeof goal === "string");
  const [named] = session.game.goals;
  if (!named || goals.length < 2) return null;
  return (
    <Select
      label="Goal"
      choices={goals}
      name={(goal) => `Blank ${CORNERS[goal]}`}
      value={named}
      onChange={changeGoal}
    />
  );
}

function editGoal(): void {
  goalKind.value = "own";
  sheet.value = "choose";
}

function pick(choice: OpenChoice | undefined): void {
  pickedChoice.value = choice;
}

function OpenOptions(): JSX.Element {
  useLayoutEffect(() => () => pick(undefined), []);
  const choice = pickedChoice.value ?? playersChoice.value;
  return (
    <div class="open-goal">
      <Select
        label="Goal"
        choices={openChoices.value}
        name={(each) => CHOICE_NAMES[each]}
        value={choice}
        onChange={pick}
      />
      <p>
        {choice === "own" && "It is the spiral at a size for which you have made none. "}A link keeps its own goal, and
        so does a text with a line such as “goal: 1 2 3/8 0 4/7 6 5”.
      </p>
    </div>
  );
}

const checker = onDemand("Check an answer", () => import("./answer.js"));

export function Page(): JSX.Element {
  return (
    <Frame
      session={session}
      checker={checker}
      Board={Board}
      Panel={Panel}
      onHint={giveHint}
      editors={{ picture: show("picture"), goal: editGoal }}
      onWatch={(link) => watch.open(() => import("./watch/view.js"), link)}
      tip="Tap a tile in line with the blank, swipe, or use the arrow keys."
      {...(replayView() ?? watch.view)}
      openOptions={<OpenOptions />}
      choices={
        <>
          <PictureChoice kind="fifteen" options={session.rules.options} />
          <Select label="Rows" choices={SIDES} {...chosen(rows)} />
          <Select label="Columns" choices={SIDES} {...chosen(columns)} />
          <GoalSetting />
          <OptionControls of={otherOptions} beside={chosenFields()} />
        </>
      }
      more={
        <>
          <Action label="Picture" onClick={show("picture")} />
          <Action label="Copy or replay" onClick={showSolution} />
          <Action label="History" onClick={showHistory} />
          <GoalChoice />
        </>
      }
      settings={<SpeedSettings />}
      help={
        <>
          <p>
            Slide the tiles into the order of the miniature. Tap the game's name to choose the goal of new games: the
            blank last, first, or an order of your own. With Either, and in the daily puzzle, half of all 4×4 deals end
            with the blank at the top left.
          </p>
          <p>
            Tap any tile in the blank's row or column to slide all the tiles between. An arrow key or a swipe slides one
            tile that way. Each tile that slides is a move, and par is the fewest moves that solve the deal.
          </p>
          <p>
            <kbd>N</kbd> deals the next game, and the clock starts with your first move. Settings has the speed solver's
            switches. To move by hover, bring the pointer to the blank, which then follows it.
          </p>
        </>
      }
    >
      <ReviewSheet />
      <GoalSheet />
      <PictureSheet />
      <SpeedSheets />
    </Frame>
  );
}
