// The verdict of `make audit`.

import { claim } from "#model/claim";
import { counted } from "#model/number";
import { address } from "#parts/address";
import { h, note, withCode } from "#parts/dom";
import { leanList } from "#parts/lean";

/**
 * @import { Check, Report } from "#model/claim"
 * @import { Fold } from "#views/theorems"
 */

const VERDICTS = {
  passed: ["good", "Audit passed", "Every check of the audit passed."],
  incomplete: [
    "unsure",
    "Audit incomplete",
    "No check failed, but some were skipped: the audit is incomplete.",
  ],
  failed: ["bad", "Audit failed", "The audit failed."],
};

/** @param {Report} report */
export function verdictBadge({ verdict, scope }) {
  const [kind, label] = VERDICTS[verdict];
  const href = address("theorems", { name: "audit" });
  return h("a", { class: `badge ${kind}`, href }, label, scope === "history" && ": main theorem only");
}

/** @param {Check[]} checks */
function table(checks) {
  const rows = checks.map(({ name, status, detail }) => {
    const kind = ["passed", "accepted"].includes(status) ? "good" : status === "failed" ? "bad" : "unsure";
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      h("td", { class: kind }, status),
      h("td", {}, withCode(detail)),
    );
  });
  return h("table", {}, h("tbody", {}, rows));
}

/** @param {Check[]} kernels */
function kernelSentence(kernels) {
  const names = kernels.filter(({ status }) => status === "accepted").map(({ name }) => name);
  if (names.length === 0) return "No kernel accepted the proof.";
  return `${counted(names.length, "kernel")} accepted the proof: ${names.join(" and ")}.`;
}

/** @param {Report} report @param {Fold} fold */
export function verdictCard(report, fold) {
  const { verdict, scope, date, commit, clean, tools, steps, kernels, warning, export: proof } = report;
  const [kind, , sentence] = VERDICTS[verdict];
  const { theorems } = claim();
  const failed = theorems.filter(({ status }) => status === "failed").map(({ name }) => name);
  const left = theorems.filter(({ status }) => !status).length;
  const open = steps.filter(({ status }) => status !== "passed");
  const where = commit
    ? `Commit ${commit}${clean === false ? ", with changes that are not committed" : ""}.`
    : "Not a git checkout.";
  return h(
    "section",
    { class: "card verdict", "aria-label": "The audit" },
    h("h2", { class: kind }, sentence),
    h(
      "p",
      {},
      scope === "history" && h("b", {}, "Only the golden-ratio theorem and its guards were audited. "),
      left > 0 && `The report leaves out ${counted(left, "theorem")} of this page, marked “not audited”. `,
      kernelSentence(kernels),
    ),
    table(kernels),
    failed.length > 0 && h("p", {}, leanList(failed)),
    open.length > 0 && [note("The checks that did not pass:"), table(open)],
    note(date && `${date}. `, where),
    proof
      ? note(
          `The exported proof has ${counted(proof.declarations, "declaration")}, and the SHA-256 `,
          h("code", {}, proof.sha256),
          ".",
        )
      : note("No proof was exported."),
    warning && note(withCode(warning)),
    fold("checks", "All checks", () => table(steps)),
    fold("tools", "Tools", () =>
      Object.entries(tools).map(([name, version]) => note(h("code", {}, name), `: ${version}`)),
    ),
  );
}
