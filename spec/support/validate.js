// node validate.js SCHEMA < DOCUMENTS, a JSON list. Prints a list: "" or ajv's complaint for each.
"use strict";

const fs = require("node:fs");
const Ajv = require("ajv");

const ajv = new Ajv({ strictTypes: true, strictTuples: true });
const validate = ajv.compile(JSON.parse(fs.readFileSync(process.argv[2], "utf8")));
const documents = JSON.parse(fs.readFileSync(0, "utf8"));
console.log(JSON.stringify(documents.map((one) => (validate(one) ? "" : ajv.errorsText(validate.errors)))));
