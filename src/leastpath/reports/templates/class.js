"use strict";
// Each program's part of the page is text until it is opened, so that a large class loads at once.
function open() {
  const text = document.querySelector(".work:target > noscript");
  if (!text) return;
  const work = text.parentElement;
  work.innerHTML = text.textContent;
  work.querySelectorAll(".tests summary").forEach((summary, index) => {
    summary.after(document.getElementById(`test-${work.dataset.task}-${index}`).content.cloneNode(true));
  });
  scrollTo(0, 0);
}
addEventListener("hashchange", open);
addEventListener("load", open);
