// Sends a form of files in the background, with progress. If it fails, the files stay chosen.

// They lengthen because a whole class may be asking at once. After the last, the next page does the waiting.
const SECONDS_BETWEEN_CHECKS = [1, 1, 2, 2, 3, 3, 4, 4];

const form = document.querySelector("form[data-upload]");
const problem = form.querySelector("[data-problem]");
const progress = form.querySelector("[data-progress]");
const wording = form.querySelector("[data-offline]").dataset;
const anyway = form.querySelector("[name=anyway]");

function setBusy(isBusy) {
  progress.hidden = !isBusy;
  for (const control of form.querySelectorAll("button, [type=file]")) control.disabled = isBusy;
}

function showProblem(text) {
  setBusy(false);
  problem.textContent = text;
  problem.hidden = false;
}

function hideProblem() {
  problem.hidden = true;
  if (anyway) anyway.hidden = true;
}

// A job checks a photo's quality. Waiting on this page keeps the other pages chosen, should one need retaking.
async function goOn({ next, check }) {
  const result = check ? await resultOfCheck(check) : {};
  if (!result.problem) return location.assign(next);
  showProblem(result.problem);
  anyway.form.action = next;
  anyway.hidden = !result.may_be_sent_anyway;
}

async function resultOfCheck(url) {
  for (const seconds of SECONDS_BETWEEN_CHECKS) {
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    const result = await fetch(url, { headers: { Accept: "application/json" } })
      .then((response) => response.json())
      .catch(() => ({}));
    if (result.is_checked) return result;
  }
  return {};
}

function send(fields) {
  if (fields.getAll("pages").some((file) => file.size > wording.megabytes * 1e6)) return showProblem(wording.tooLarge);
  const request = new XMLHttpRequest();
  request.open("POST", location.href);
  request.setRequestHeader("Accept", "application/json");
  request.responseType = "json";
  request.upload.onprogress = ({ loaded, total }) => (progress.querySelector("progress").value = loaded / (total || 1));
  request.onloadend = () => {
    if (request.response?.next) goOn(request.response);
    // The session has ended, and the answer is the sign-in page.
    else if (request.status === 200) location.reload();
    else showProblem(request.response?.problem ?? (request.status >= 500 ? wording.serverFault : wording.offline));
  };
  request.send(fields);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const [fields, preparations] = [new FormData(form), []];
  hideProblem();
  setBusy(true);
  form.dispatchEvent(new CustomEvent("preparing", { detail: { fields, waitFor: (work) => preparations.push(work) } }));
  await Promise.all(preparations);
  send(fields);
});
form.addEventListener("change", hideProblem);
addEventListener("pageshow", () => setBusy(false));
