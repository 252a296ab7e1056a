"use strict";
// The server renders every page. This keeps the live parts fresh, and helps to fill in forms.
const one = (selector) => document.querySelector(selector);
const dialog = one("#browser");

// Changes only what differs, so that focus, scrolling and opened details stay.
function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (!old.tagName || old.tagName !== fresh.tagName || old.id !== fresh.id) return old.replaceWith(fresh);
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    if (name === "open" || old.getAttribute(name) === fresh.getAttribute(name)) continue;
    if (fresh.hasAttribute(name)) old.setAttribute(name, fresh.getAttribute(name));
    else old.removeAttribute(name);
  }
  const olds = [...old.childNodes], news = [...fresh.childNodes];
  news.forEach((child, at) => (olds[at] ? morph(olds[at], child) : old.append(child)));
  olds.slice(news.length).forEach((child) => child.remove());
}

const parsed = async (response) => new DOMParser().parseFromString(await response.text(), "text/html");

function complain(text) {
  one("#gone").dataset.usual ??= one("#gone").textContent;
  one("#gone").textContent = text ?? one("#gone").dataset.usual;
  one("#gone").hidden = false;
}

// One request at a time, so that an old answer never follows a newer one.
let turn = Promise.resolve(), nextLook;
function refresh(address = one("main").dataset.poll, form = () => undefined) {
  clearTimeout(nextLook);
  turn = turn.then(async () => {
    const body = form(), began = performance.now();
    const response = await fetch(address, { method: body ? "POST" : "GET", body, headers: { "X-Live": "1" } });
    const page = await parsed(response);
    if (!response.ok) return complain(page.querySelector("#cause")?.textContent);
    one("#gone").hidden = true;
    for (const old of document.querySelectorAll("[data-live]")) {
      const fresh = page.getElementById(old.id);
      if (fresh) morph(old, fresh);
    }
    settle(Math.min(3000, 4 * (performance.now() - began)));
  }).catch(() => complain());
}

// A page that is slow to render is asked for less often, which leaves the machine to the job.
function settle(pause = 0) {
  clearTimeout(nextLook);
  if (one("[data-busy]")) nextLook = setTimeout(refresh, Math.max(300, pause));
  const line = one("#result .faulty");
  if (line && !line.parentElement.scrollTop) line.parentElement.scrollTop = line.offsetTop - 70;
}

function formOf(form, action) {
  const fields = new URLSearchParams(new FormData(form));
  if (action) fields.set("do", action);
  return fields;
}

function choose(field, value) {
  field.value = value;
  field.dispatchEvent(new Event("change", { bubbles: true }));
}

async function browse(at) {
  const query = new URLSearchParams({ at, kind: dialog.dataset.kind });
  try {
    const response = await fetch(`${dialog.dataset.address}?${query}`), page = await parsed(response);
    if (!response.ok) return complain(page.querySelector("#cause")?.textContent);
    dialog.replaceChildren(...page.body.childNodes);
    if (!dialog.open) dialog.showModal();
    dialog.querySelector("#entries button")?.focus();
  } catch {
    complain();
  }
}

const clicks = {
  browse(id, button) {
    const field = document.getElementById(id);
    Object.assign(dialog.dataset, { target: id, kind: button.dataset.kind });
    browse(field.value || field.dataset.near || sessionStorage.near || "");
  },
  at: browse,
  pick(path) {
    sessionStorage.near = `${path}/..`;
    dialog.close();
    choose(document.getElementById(dialog.dataset.target), path);
  },
  close: () => dialog.close(),
  back: () => history.back(),
  print: (frame) => (frame ? document.getElementById(frame).contentWindow : window).print(),
  post: (address) => fetch(address, { method: "POST" }).then(() => refresh(), () => complain()),
  reveal(selector) {
    const row = one(`${selector}[hidden]`);
    if (!row) return;
    row.hidden = false;
    row.querySelector("input").focus();
  },
};

addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  for (const [name, value] of Object.entries(button?.dataset ?? {})) clicks[name]?.(value, button);
});

addEventListener("submit", (event) => {
  const form = event.target, action = event.submitter?.value;
  if (form.dataset.confirm && !confirm(form.dataset.confirm)) return event.preventDefault();
  if ("go" in form.dataset) browse(form.elements.at.value);
  else if ("typing" in form.dataset && action !== "reload") send(form, action);
  else return;
  event.preventDefault();
});

let pause;
function send(form, action) {
  clearTimeout(pause);
  refresh(form.getAttribute("action"), () => formOf(form, action));
}

addEventListener("input", ({ target: { form } }) => {
  if (!(form && "typing" in form.dataset)) return;
  clearTimeout(pause);
  pause = setTimeout(send, 350, form);
});

addEventListener("change", ({ target }) => {
  const { form, dataset } = target;
  if (dataset.submit) {
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name: "do", value: dataset.submit }));
    form.submit();
  } else if (form && "resubmit" in form.dataset) {
    // A moment later, since leaving a field may be the start of a click on a button.
    setTimeout(() => {
      const isFilled = [...form.querySelectorAll(".row input")].every((field) => field.value);
      if (isFilled && !dialog.open && !form.dataset.isSent) form.requestSubmit();
    }, 250);
  }
});
addEventListener("submit", ({ target }) => (target.dataset.isSent = "yes"));
addEventListener("pageshow", () => document.querySelectorAll("form").forEach((form) => delete form.dataset.isSent));

async function upload(zone, file) {
  const { dataset } = zone, error = zone.querySelector(".error");
  const refuse = (text) => Object.assign(error, { textContent: text, hidden: false });
  if (!/\.zip$/i.test(file.name)) return refuse(dataset.notZip);
  if (file.size > dataset.most * 2 ** 20) return refuse(dataset.tooLarge);
  zone.classList.add("sending");
  try {
    const response = await fetch(`${dataset.upload}?name=${encodeURIComponent(file.name)}`, { method: "PUT", body: file });
    if (response.ok) choose(zone.querySelector("input"), await response.text());
    else refuse((await parsed(response)).querySelector("#cause").textContent);
  } catch {
    complain();
  }
  zone.classList.remove("sending");
}

for (const kind of ["dragover", "dragleave", "drop"]) {
  addEventListener(kind, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();  // or a file dropped beside its place would replace the page
    const zone = event.target.closest(".drop"), { files } = event.dataTransfer;
    zone?.classList.toggle("over", kind === "dragover");
    if (!zone || kind !== "drop" || !files.length) return;
    if (zone.dataset.upload) return upload(zone, files[0]);
    const field = document.getElementById(zone.dataset.source);
    field.files = files;
    field.dispatchEvent(new Event("change", { bubbles: true }));
  });
}

settle();
