// A file that is too big is refused before it is sent, and a slow one says that it is on its way.
import { $ } from "../site/dom.js";
import { say } from "../site/words.js";

const form = $("#import");
const { file } = form.elements;
const status = $("[role=status]", form);

file.addEventListener("change", () => {
  file.setCustomValidity(
    file.files[0]?.size > Number(file.dataset.most) ? file.dataset.tooBig : "",
  );
  if (file.files.length) file.reportValidity();
});
addEventListener("submit", ({ target, defaultPrevented }) => {
  if (target === form && !defaultPrevented) status.textContent = say("Importing…");
});
addEventListener("pageshow", () => {
  status.textContent = "";
});
