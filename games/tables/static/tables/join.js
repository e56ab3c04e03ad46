// What someone with no seat is offered. The forms come with the page, and follow the table.
import { $, el, show } from "../site/dom.js";
import { say } from "../site/words.js";
import { isTv, store } from "./store.js";

store.drawJoin = () => {
  const { status, seats, you, you_wait: isWaiting, no_seat: whyNot } = store.view;
  if (isTv) show($("#invite-title"), whyNot ? say("Scan to watch") : say("Scan to join"));
  if (!$("#join")) return;
  const inLobby = status === "lobby";
  $("#join").hidden = status === "finished" || you !== null || isWaiting;
  $("#table").classList.toggle("joining", !$("#join").hidden);
  const title = inLobby ? say("Join this table") : say("This game has started");
  show($("#join-title"), whyNot ? say("You are watching") : title);
  show($("#no-seat"), whyNot);
  $("#no-seat").hidden = !whyNot;
  $("#ask").hidden = Boolean(whyNot);
  show($("#ask button"), inLobby ? say("Sit down") : say("Ask for a seat"));
  const chosen = $("#lost-seat").value;
  show(
    $("#lost-seat"),
    el("option", { value: "" }, say("Choose…")),
    seats.map(({ id, label, person }) => person && el("option", { value: id }, label)),
  );
  $("#lost-seat").value = chosen;
};
