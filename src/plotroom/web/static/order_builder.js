// Putting a standing order into words, from what is picked out of a side's phrasebook.

const FAMILIES = { lowest: "Lowest", highest: "Highest", toward: "Toward", away: "Away from", range: "At a range" };
const TESTS = {
  number: { ">=": "at least", "<=": "at most", "==": "exactly", ">": "over", "<": "under" },
  choice: { "==": "is", "!=": "is not" },
  flag: { "": "yes", "not ": "no" },
};

const spaced = (key) => key.replaceAll("_", " ");
const labelled = (keys) => keys.map((key) => [key, spaced(key)]);

/** Give a list its `[value, label, group]` options. It keeps its pick if it can, and hides if empty. */
function fill(select, options) {
  const [was, groups] = [select.value, new Map()];
  select.replaceChildren();
  for (const [value, label, group] of options) {
    if (group && !groups.has(group)) {
      groups.set(group, select.appendChild(Object.assign(document.createElement("optgroup"), { label: group })));
    }
    (groups.get(group) ?? select).append(new Option(label, value, false, value === was));
  }
  (select.closest("label") ?? select).hidden = !options.length;
}

/** What is common to every question, for an order that covers them all. */
function anyQuestion({ questions }) {
  const ofUnits = questions.filter(({ who }) => who.length > 1);
  const [first, ...others] = ofUnits.length ? ofUnits : questions;
  const isCommon = ({ key }) => others.every(({ conditions }) => conditions.some((each) => each.key === key));
  const help = "You are asked only about this. Your other orders, or doctrine, answer the rest.";
  return { name: "", help, who: first?.who ?? ["all"], conditions: first?.conditions.filter(isCommon) ?? [] };
}

function answerIn({ choice, pick }, { choices, picks, specials }) {
  const hasChoices = Object.keys(choices).length > 0;
  const alone = [...Object.entries(specials), ["doctrine", "Leave it to doctrine"]];
  const listed = picks.map((each) => [each, spaced(each), FAMILIES[each.split(" ")[0]]]);
  const any = picks.length ? [["", "Any"]] : [];
  fill(choice, [...(hasChoices ? [...Object.entries(choices), ...any] : listed), ...alone]);
  const isOpen = hasChoices && picks.length && !alone.some(([value]) => value === choice.value);
  fill(pick, isOpen ? [...(choice.value ? [["", "Doctrine's pick"]] : []), ...listed] : []);
  return `${choice.value} ${pick.value}`.trim();
}

function conditionIn({ stat, test, amount, state }, { conditions }) {
  fill(stat, [["", "Always"], ...labelled(conditions.map(({ key }) => key).sort())]);
  const word = conditions.find(({ key }) => key === stat.value);
  fill(test, Object.entries(TESTS[word?.kind] ?? {}));
  fill(state, labelled(word?.choices ?? []));
  amount.hidden = word?.kind !== "number";
  if (!word) return "";
  if (word.kind === "flag") return ` if ${test.value}${word.key}`;
  return ` if ${word.key} ${test.value} ${state.value || amount.value}`;
}

/** Bring each list into line with those before it, and write the order. */
export function compose(form, book) {
  const boxes = form.elements;
  const isAsking = boxes.kind.value === "ask";
  const questions = isAsking ? [anyQuestion(book), ...book.questions] : book.questions;
  fill(boxes.question, questions.map(({ name }) => [name, spaced(name) || "any"]));
  const question = questions.find(({ name }) => name === boxes.question.value);
  const named = (names, group) => names.map((who) => [who, who.replaceAll('"', ""), group]);
  fill(boxes.who, [...named(question.who), ...named(question.who.length > 1 ? book.units : [], "One unit")]);
  if (isAsking) for (const list of [boxes.choice, boxes.pick]) fill(list, []);
  const answer = isAsking ? "ask" : answerIn(boxes, question);
  const order = `${boxes.who.value}${conditionIn(boxes, question)}: ${`${question.name} ${answer}`.trim()}`;
  boxes.text.rows = isAsking ? 3 : 2;
  boxes.text.value = isAsking ? `${order}\nall: doctrine` : order;

  const words = [...Object.values(book.stats).flat(), ...book.landmarks];
  const isDescribed = Object.keys(FAMILIES).some((family) => answer.split(" ").includes(family));
  const helps = {
    question: question.help,
    pick: isDescribed && words.find(({ key }) => answer.endsWith(` ${key}`))?.help,
    stat: question.conditions.find(({ key }) => key === boxes.stat.value)?.help,
  };
  for (const line of form.querySelectorAll("[data-help]")) line.textContent = helps[line.dataset.help] || "";
}
