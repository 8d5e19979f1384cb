// Drives textual-serve's terminal: fits it to the window, keeps the keys on it, and connects again when it is cut off.
"use strict";
{
  const LEAST = [80, 24], ROOMY = [100, 32];  // cells: what the table needs, and where its buttons spread out
  const READABLE = 15;  // pixels
  const SILENCE = 12_000;  // milliseconds without a word from the server, after which the link is taken to be dead
  const CLOSES = {  // by the codes in closes.py: a heading, a text, a button, and when to try again unasked
    4000: ["You have left the table", "Your answers are saved. On a shared device, sign out.", "Come back"],
    4001: ["Open in another window", "Your table has moved there, at the same step.", "Go on here instead"],
    4002: ["The room is full", "Sorry: every place is taken. You are let in as soon as one is free.", "Try now", 10_000],
    4004: ["The table stopped", "Your answers are saved. If this happens again, tell your instructor.", "Go on"],
  };
  const SIGNED_OUT = 4003;
  const CUT_OFF = ["Connecting again", "The link to the class has dropped. You will go on at the same step.", "", 1500];

  const element = document.getElementById("terminal"), notice = document.getElementById("notice");
  const button = notice.querySelector("button");
  const boot = window.onload;
  window.onload = null;
  const { who } = document.body.dataset;  // the sign-in that this page belongs to
  let client, retry, heard, account;

  function say(heading, text = "", action = "") {
    notice.querySelector("h1").textContent = heading;
    notice.querySelector("p").textContent = text;
    button.textContent = action;
    button.hidden = !action;
    notice.hidden = false;
    if (action) button.focus();
  }

  function send(...message) {
    if (client.socket?.readyState === WebSocket.OPEN) client.socket.send(JSON.stringify(message));
  }

  // The largest type at which the table is roomy; or where that is too small to read, at which it fits at all.
  function fit() {
    const { terminal, fitAddon } = client;
    const largest = ([columns, rows]) => {
      let size = Math.ceil(Math.min(element.clientWidth / columns / 0.58, element.clientHeight / rows / 1.15, 40));
      for (; size > 4; size--) {
        terminal.options.fontSize = size;
        const room = fitAddon.proposeDimensions();
        if (!room || (room.cols >= columns && room.rows >= rows)) break;
      }
      return size;
    };
    if (largest(ROOMY) < READABLE) largest(LEAST);
    fitAddon.fit();
  }

  async function connect() {
    clearTimeout(retry);
    await client.connect();
    const socket = client.socket;
    heard = Date.now();
    socket.addEventListener("message", ({ data }) => {
      heard = Date.now();
      if (!notice.hidden && data.byteLength > 200) {  // the first picture, rather than the terminal's settings
        notice.hidden = true;
        client.terminal.focus();
      }
    });
    socket.onclose = ({ code }) => closed(code);
  }

  function hangUp() {
    heard = null;
    clearTimeout(retry);
    if (!client.socket) return;
    client.socket.onclose = null;
    client.socket.close();
  }

  function closed(code) {
    heard = null;
    if (code === SIGNED_OUT) {
      hangUp();
      return account.forgetStudent();
    }
    const [heading, text, action, wait] = CLOSES[code] ?? CUT_OFF;
    say(heading, text, action);
    if (wait) retry = setTimeout(again, wait);
  }

  // A refused socket does not say why, so the page is fetched to see whether this student is still signed in.
  async function again() {
    clearTimeout(retry);
    button.hidden = true;
    try {
      const reply = await fetch("/terminal", { signal: AbortSignal.timeout?.(5000) });
      if (!reply.ok) return closed();
      if (!(await reply.text()).includes(`data-who="${who}"`)) return closed(SIGNED_OUT);
    } catch {
      return closed();
    }
    connect();
  }

  function checkLink() {
    if (!heard) return;
    if (document.hidden) heard = Date.now();  // a tab in the background is not run often enough to tell
    if (Date.now() - heard < SILENCE) return send("ping", "");
    hangUp();
    closed();
  }

  // The terminal knows only a mouse, so a finger's drag is sent as its wheel.
  function scrollByTouch() {
    const { terminal } = client;
    let from;
    element.addEventListener("touchstart", ({ touches }) => (from = touches[0].clientY), { passive: true });
    element.addEventListener("touchmove", ({ touches }) => {
      if (touches.length > 1) return;
      const box = element.querySelector(".xterm-screen").getBoundingClientRect(), { clientX, clientY } = touches[0];
      const cell = (at, size, count) => Math.min(Math.max(Math.ceil((at / size) * count), 1), count);
      const notch = (2 * box.height) / terminal.rows;
      while (Math.abs(from - clientY) >= notch) {
        const [x, y] = [cell(clientX - box.x, box.width, terminal.cols), cell(from - box.y, box.height, terminal.rows)];
        send("stdin", `\x1b[<${from > clientY ? 65 : 64};${x};${y}M`);
        from += from > clientY ? -notch : notch;
      }
    }, { passive: true });
  }

  // textual.js keeps its client to itself, so it is caught as it is made. It is left unconnected until it has been fitted.
  function makeClient() {
    Object.defineProperty(Object.prototype, "websocket_url", {
      configurable: true,
      set(url) {
        delete Object.prototype.websocket_url;
        client = Object.assign(this, { websocket_url: url, connect() {} });
      },
    });
    element.dataset.sessionWebsocketUrl = `${location.origin.replace(/^http/, "ws")}/ws/${who}`;
    element.dataset.fontSize = "16";
    boot();
    delete client.connect;
    element.terminal = client.terminal;
  }

  async function start() {
    history.replaceState(null, "", "/terminal");  // textual.js would act on a query
    await Promise.allSettled(["400", "700"].map((weight) => document.fonts.load(`${weight} 16px "Roboto Mono"`)));
    account = await import("../account.js");
    makeClient();
    account.watchAccount(() => who, hangUp);
    const { terminal } = client;
    terminal.textarea.inputMode = "none";  // everything can be tapped, and a tablet's keyboard would hide the table
    // The browser keeps its own keys, such as reload, zoom and Tab.
    terminal.attachCustomKeyEventHandler(
      (event) => notice.hidden && !(event.ctrlKey || event.metaKey || /^(Tab|F[2-9]|F1\d)$/.test(event.key)),
    );
    const refocus = () => notice.hidden && terminal.focus();
    window.addEventListener("focus", refocus);
    document.addEventListener("click", ({ target }) => target.closest("button") || refocus());
    window.onresize = fit;
    button.onclick = again;
    setInterval(checkLink, SILENCE / 3);
    scrollByTouch();
    fit();
    connect();
  }

  start();
}
