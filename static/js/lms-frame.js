// The pages of an LTI launch. They use no cookie and no storage, since a frame may be allowed neither.

{
  const isFramed = window.top !== window;
  // The server asks for the launch's cookie unless it hears this.
  for (const field of document.getElementsByName("is_framed")) field.value = isFramed ? "1" : "";

  const form = document.querySelector("[data-send]");
  if (form?.dataset.send === "unless-framed" && isFramed) form.target = "_blank";
  else form?.submit();

  const subject = document.querySelector("[data-tell-platform]")?.dataset.tellPlatform;
  if (subject) (window.opener ?? window.parent).postMessage({ subject }, "*");
}
