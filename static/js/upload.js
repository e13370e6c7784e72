// Sends a form of files in the background, with progress. If it fails, the files stay chosen.

const form = document.querySelector("form[data-upload]");
const problem = form.querySelector("[data-problem]");
const progress = form.querySelector("[data-progress]");
const wording = form.querySelector("[data-offline]").dataset;
const insist = form.querySelector("[name=anyway]");

function setBusy(isBusy) {
  progress.hidden = !isBusy;
  for (const button of form.querySelectorAll("button")) button.disabled = isBusy;
}

function showProblem(text, mayInsist = false) {
  setBusy(false);
  problem.textContent = text;
  problem.hidden = false;
  if (insist) insist.hidden = !mayInsist;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const fields = new FormData(form);
  if (event.submitter?.name) fields.set(event.submitter.name, event.submitter.value);
  if (fields.getAll("pages").some((file) => file.size > wording.megabytes * 1e6)) return showProblem(wording.tooLarge);

  const request = new XMLHttpRequest();
  request.open("POST", location.href);
  request.setRequestHeader("Accept", "application/json");
  request.responseType = "json";
  request.upload.onprogress = ({ loaded, total }) => (progress.querySelector("progress").value = loaded / (total || 1));
  request.onloadend = () => {
    if (request.response?.next) location.assign(request.response.next);
    // The session has ended, and the answer is the sign-in page.
    else if (request.status === 200) location.reload();
    else showProblem(request.response?.problem ?? wording.offline, request.response?.may_insist);
  };
  problem.hidden = true;
  setBusy(true);
  request.send(fields);
});

form.addEventListener("change", () => {
  problem.hidden = true;
  if (insist) insist.hidden = true;
});
addEventListener("pageshow", () => setBusy(false));
