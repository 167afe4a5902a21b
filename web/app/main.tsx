import "./style.css";
import { render } from "preact";
import { ready } from "../core/client";
import { Shell } from "./shell";

const app = document.getElementById("app")!;
app.replaceChildren();
render(<Shell />, app);

// Without HTTPS, or in some private windows, there is no service worker: the app then needs its host.
ready.then(() => navigator.serviceWorker.register("service-worker.js")).catch(() => {});
