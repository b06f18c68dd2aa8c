
// Appended to simcord's page, which is made for snapshots: it neither ticks nor follows a chat.
{
  const log = document.querySelector("#channel-timeline");
  const words = new Intl.RelativeTimeFormat("LOCALE");
  const units = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];

  // A time of day is shown with a colon, and any other time counts down.
  function tick() {
    for (const time of log.querySelectorAll("time.discord-timestamp")) {
      const seconds = (Date.parse(time.dateTime) - Date.now()) / 1000;
      const [unit, size] = units.find(([, size]) => Math.abs(seconds) >= size) ?? units.at(-1);
      const text = words.format(Math.round(seconds / size), unit);
      if (!time.textContent.includes(":") && time.textContent !== text) time.textContent = text;
    }
  }

  // A new message grows as its picture loads, so the page stays at the foot for a moment.
  let newest;
  let followUntil = 0;
  function follow() {
    const last = [...log.querySelectorAll("article[data-message-id]")].at(-1)?.dataset.messageId;
    if (last !== newest) followUntil = Date.now() + 700;
    newest = last;
    if (Date.now() < followUntil) log.scrollTop = log.scrollHeight;
  }

  const update = () => { tick(); follow(); };
  setInterval(update, 100);
  new MutationObserver(update).observe(log, { childList: true, subtree: true });
}
