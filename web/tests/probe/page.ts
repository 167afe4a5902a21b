// A page with the core and no app, for core.test.js.
import "../../app/style.css";
import { call } from "../../core/client";

Object.assign(globalThis, { call });
