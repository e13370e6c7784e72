// A sign-in card's code follows the #. It is taken out of the address at once, since devices are shared.

function signInWithCard() {
  if (!/^#\d+\./.test(location.hash)) return;
  const form = document.querySelector("[data-card]");
  form.elements.code.value = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  form.submit();
}

signInWithCard();
addEventListener("hashchange", signInWithCard);
