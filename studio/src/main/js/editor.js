import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, Prec } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** @type {Record<string, () => import("@codemirror/state").Extension>} */
const LANGUAGES = { cpp, java, javascript, python };

// The colours are the page's variables, so they follow its theme.
const LOOK = [
  EditorView.theme({
    "&": { height: "100%", color: "var(--text)" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "inherit", lineHeight: "1.55" },
    ".cm-content": { caretColor: "var(--text)" },
    ".cm-gutters": { border: "none", background: "var(--panel)", color: "var(--muted)" },
    ".cm-activeLine": { background: "rgb(128 128 128 / 9%)" },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: "var(--born)" },
      { tag: [tags.number, tags.bool, tags.string], color: "var(--dying)" },
      { tag: tags.comment, color: "var(--muted)" },
      {
        tag: [tags.typeName, tags.className, tags.function(tags.definition(tags.variableName))],
        color: "var(--accent)",
      },
    ]),
  ),
];

/** CodeMirror, as far as the page needs it. Each language keeps its own text and its own Undo. */
export class Editor {
  #view;
  #events;
  /** @type {Map<string, EditorState>} */
  #left = new Map();
  #language = "";

  /**
   * @param {HTMLElement} parent
   * @param {{ changed: (text: string) => void, submitted: () => void }} events
   */
  constructor(parent, events) {
    // In a shadow root CodeMirror adopts its style sheet, which the page's security policy allows.
    const root = parent.attachShadow({ mode: "open" });
    this.#view = new EditorView({ parent: root, root });
    this.#events = events;
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /** Undo takes the change back. */
  set text(insert) {
    if (insert !== this.text) this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert } });
  }

  /** @param {string} label for a screen reader */
  set label(label) {
    this.#view.contentDOM.setAttribute("aria-label", label);
  }

  /**
   * @param {string} language
   * @param {string} text
   */
  open(language, text) {
    this.#left.set(this.#language, this.#view.state);
    this.#language = language;
    this.#view.setState(this.#left.get(language) ?? this.#newState(language, text));
    this.text = text;
  }

  /**
   * @param {string} language
   * @param {string} doc
   */
  #newState(language, doc) {
    const submit = () => {
      this.#events.submitted();
      return true;
    };
    return EditorState.create({
      doc,
      extensions: [
        LANGUAGES[language](),
        LOOK,
        lineNumbers(),
        EditorView.lineWrapping,
        highlightActiveLine(),
        history(),
        indentUnit.of("    "),
        indentOnInput(),
        bracketMatching(),
        closeBrackets(),
        Prec.high(keymap.of([{ key: "Mod-Enter", run: submit }])),
        keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab]),
        EditorView.updateListener.of((update) => update.docChanged && this.#events.changed(this.text)),
      ],
    });
  }
}
