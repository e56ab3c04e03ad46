/** The rules being edited, at one step of their history. */
interface Doc {
  /** The page that they were begun on, and are saved to. */
  url: string;
  /** The name of the rules that they started from. */
  origin: string;
  /** Of the page that wrote `form`. Drafts from before there was a choice have none. */
  language?: string;
  /** The revision that saving them replaces. */
  replacing: string;
  /** Which of the two texts was edited last. The other is null until the server has written it. */
  source: EditorView;
  form: string | null;
  yaml: string | null;
  /** The YAML that the form was read from, if it has comments which the form would drop. */
  commented?: string;
  /** As the page began, with no one's work in it. */
  untouched?: boolean;
  /** Given at the first try to save, so that later tries follow on from it. */
  token?: string;
}
type EditorView = "form" | "yaml";
/** What is typed in a phase's row, by the phase's keys in a rules file. */
type PhaseRow = Record<string, string>;
interface FormProblem extends Problem {
  /** A field's name, and its place among the filled rows. */
  field?: [string, number] | null;
  /** Its message as the form puts it. */
  beside: string;
  ways_out: WayOut[];
  for_the_list: WayForTheList | null;
}
/** One tap past the same problem in every phase that has it. */
interface WayForTheList {
  label: string;
  /** New words for a phase, by those that it has. */
  texts: Record<string, string>;
}
/** What the page makes of the draft as a whole. */
interface KindOfGame {
  has_suits: boolean;
  glossary: Record<string, string>;
  /** The page's own, by Phase 10's words, where the glossary alone would get them wrong. */
  sentences: Record<string, string>;
  /** The paths of the questions that are always in sight, and then of those in each fold. */
  layout: string[][];
  switches: Record<string, boolean>;
}
/** One tap past a phase's problem. Where `row.needs` is blank, the number of cards is asked for. */
interface WayOut {
  label: string;
  row: PhaseRow;
  /** For the whole game. */
  hand_size: number | null;
}
/** A question that has no effect, as the other answers stand. */
interface IdleQuestion {
  why: string;
  hidden: boolean;
  /** Of the question that could give it an effect. */
  path: string;
  question: string;
}
interface Rated {
  /** `rough` says how little it rests on, if that is so. */
  difficulty: { word: string; style: string; rough: string | null } | null;
  measuring: boolean;
}
interface ListedPhase extends Rated {
  /** All that it asks for, after any nickname. */
  title: string;
  /** Its keys, whether its words gave them or its fields did. */
  row: PhaseRow;
  picture: string;
  judged: boolean;
}
/** A quality of a group, or a condition on a phase. */
interface Twist {
  key: string;
  label: string;
  /** Answers for the server, with their labels. */
  options: [string, string][];
  is_switch: boolean;
}
interface MenuGroup {
  kind: string;
  size: number;
  chosen: Record<string, string>;
}
interface Menus {
  /** By kind of group. */
  twists: Record<string, Twist[]>;
  conditions: Twist[];
  groups: MenuGroup[];
  chosen: Record<string, string>;
  /** What the menus leave as it is. */
  row: PhaseRow;
}
/** A draft that outlives its tab. */
interface Spare {
  key: string;
  doc: Doc;
  at: number;
  /** No open page is working on it. */
  left: boolean;
}
