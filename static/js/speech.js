// Speaks a word when its button is tapped. The buttons stay hidden unless the device itself has a voice for them.
// A board may have moved on from its word by the time that this arrives.
const language = document.getElementById("outbox")?.dataset.language ?? document.querySelector(".word [lang]").lang;
// Apple's novelty voices, which would be a poor model for a learner.
const TOY = /eloquence|speech\.synthesis/;

const tagOf = (voice) => voice.lang.replace("_", "-");

function bestVoice() {
  // A remote voice would send the word to a third party.
  const voices = speechSynthesis.getVoices().filter((voice) => voice.localService && tagOf(voice).split("-")[0] === language);
  const merit = (voice) => 4 * !TOY.test(voice.voiceURI) + 2 * navigator.languages.includes(tagOf(voice)) + Boolean(voice.default);
  return voices.sort((one, other) => merit(other) - merit(one))[0];
}

const offer = () => document.body.classList.toggle("has-voice", Boolean(bestVoice()));

// iOS speaks only inside the tap itself.
addEventListener("click", ({ target }) => {
  const voice = target.dataset.speak && bestVoice();
  if (!voice) return;
  // A word that is being asked for is in `speech`, and not in the page. Of the articles "el/la", the first is said.
  const utterance = new SpeechSynthesisUtterance((target.speech ?? target.dataset.speak).replace(/^(\w+)\/\S+/, "$1"));
  // Android goes by the language, and others by the voice.
  Object.assign(utterance, { voice, lang: tagOf(voice), rate: 0.9 });
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
});

// Voices arrive late, and Safari before 16 does not say when.
if (window.speechSynthesis) {
  speechSynthesis.onvoiceschanged = offer;
  setTimeout(offer, 1000);
  offer();
}
