// Pick a rule, a unit's value or a table's cell from a list, with its help beside it.

const offered = JSON.parse(document.querySelector("#query").dataset.offered);

export class Picker {
  /** `picked` is told of each pick that the user makes. */
  constructor(element, picked) {
    [this.list, this.cells] = element.querySelectorAll("select");
    [this.path, this.help] = [element.querySelector("[type=hidden]"), element.querySelector("small")];
    const groups = new Map();
    for (const entry of offered) {
      if ("numbers" in element.dataset && !entry.is_number) continue;
      if (!groups.has(entry.group)) groups.set(entry.group, Object.assign(document.createElement("optgroup"), { label: entry.group }));
      const unit = entry.group === "Rules" ? "" : `${entry.group}: `;
      groups.get(entry.group).append(new Option(unit + entry.name, entry.path));
    }
    this.list.append(...groups.values());
    this.list.onchange = () => picked(this.show(this.list.value));
    this.cells.onchange = () => picked(this.show(`${this.list.value}.${this.cells.value}`));
    this.show(this.path.value || this.list.value);
  }

  /** A table stands for its first cell. */
  show(path) {
    const entry = offered.find((each) => path === each.path) ?? offered.find((each) => path.startsWith(`${each.path}.`));
    const cells = Object.keys(entry?.cells ?? {}).sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
    const cell = (entry && path.slice(entry.path.length + 1)) || cells[0];
    this.list.value = entry?.path ?? "";
    this.cells.replaceChildren(...cells.map((each) => new Option(`${each} (now ${entry.cells[each]})`, each, false, each === cell)));
    this.cells.parentElement.hidden = !cells.length;
    this.path.value = entry ? [entry.path, cell].filter(Boolean).join(".") : "";
    Object.assign(this, { now: entry?.cells[cell] ?? entry?.now ?? "", choices: entry?.choices ?? [] });
    this.help.textContent = entry ? `${entry.help} Now: ${this.now}.`.trim() : "";
    return this;
  }
}
