const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);
import {
  ProgressLog,
  cancellation,
  dependencyLine,
  describeSubchart,
  exit,
  findKubeconfig,
  inCluster,
  inputEntries,
  inputName,
  labelWithRelease,
  loadKubeconfig,
  readInlineOrFile,
  releaseOf,
  renderMarkdown,
  renderText,
  resolveTarget,
  run,
  safeLogLine,
  selectContext,
  serverAddress,
  targetFrom,
  withoutKubeconfig
} from "./chunk-447MNB6C.js";
import "./chunk-ZCU4GMS6.js";
import "./chunk-JGQ5QXJS.js";
import "./chunk-UZL2UTHB.js";
import {
  decodeText,
  groupBy,
  parseYaml,
  unique,
  uniqueBy
} from "./chunk-Q2UMXTSS.js";
import "./chunk-T36YNI2Y.js";
import {
  SECOND,
  joinMessage,
  listUpTo,
  pluralize,
  truncate
} from "./chunk-D6MSLDWI.js";
import {
  UserError,
  listAt,
  messageOf,
  numberAt,
  parseJson,
  stringAt
} from "./chunk-JUN37BSD.js";
import "./chunk-WJDBHJ4B.js";

// src/cluster/saved-target.ts
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
function saveTarget(target) {
  const { source, context, variables } = target.origin;
  const server = serverAddress(target);
  return {
    server,
    authority: authorityOf(target),
    context,
    namespace: target.namespace,
    paths: source.paths.map((path) => resolve(path)),
    variables: { ...variables, HELM_KUBEAPISERVER: variables.HELM_KUBEAPISERVER && server, HELM_KUBETOKEN: void 0 },
    usedHelmToken: Boolean(variables.HELM_KUBETOKEN)
  };
}
function restoreTarget(saved, kubeconfigInput, env) {
  try {
    const target = rebuild(saved, kubeconfigInput, env);
    const server = serverAddress(target);
    if (server !== saved.server) throw new UserError(`its context ${target.context} now leads to ${server}`);
    if (authorityOf(target) !== saved.authority) throw new UserError("another cluster has that address now");
    return target;
  } catch (error2) {
    if (!(error2 instanceof UserError)) throw error2;
    throw new UserError(
      `Nothing was deleted, because the cluster that this step used, ${saved.server}, can no longer be reached: ${error2.message}`
    );
  }
}
function rebuild(saved, kubeconfigInput, env) {
  const { context, namespace, paths } = saved;
  const variables = { ...saved.variables, HELM_KUBETOKEN: saved.usedHelmToken ? helmToken(saved, env) : void 0 };
  if (!context) {
    const origin = { source: { paths: [] }, context, variables };
    return targetFrom(origin, withoutKubeconfig(variables, inCluster(env)), namespace);
  }
  const remaining = paths.filter((path) => existsSync(path));
  const source = remaining.length ? { paths: remaining } : findKubeconfig(kubeconfigInput, env);
  return targetFrom({ source, context, variables }, selectContext(loadKubeconfig(source), context), namespace);
}
function helmToken({ variables, context }, env) {
  const address = (url = "") => url.replace(/^https:\/\/|(:443)?\/?$/g, "");
  const sameServer = address(env.HELM_KUBEAPISERVER) === address(variables.HELM_KUBEAPISERVER);
  if (env.HELM_KUBETOKEN && sameServer && (env.HELM_KUBECONTEXT || context) === context) return env.HELM_KUBETOKEN;
  throw new UserError("HELM_KUBETOKEN is no longer set for it");
}
var authorityOf = ({ cluster }) => createHash("sha256").update(readInlineOrFile(cluster, "certificate-authority")?.toString().trim() ?? "").digest("hex");

// node_modules/@actions/core/lib/command.js
import * as os from "os";

// node_modules/@actions/core/lib/utils.js
function toCommandValue(input) {
  if (input === null || input === void 0) {
    return "";
  } else if (typeof input === "string" || input instanceof String) {
    return input;
  }
  return JSON.stringify(input);
}
function toCommandProperties(annotationProperties) {
  if (!Object.keys(annotationProperties).length) {
    return {};
  }
  return {
    title: annotationProperties.title,
    file: annotationProperties.file,
    line: annotationProperties.startLine,
    endLine: annotationProperties.endLine,
    col: annotationProperties.startColumn,
    endColumn: annotationProperties.endColumn
  };
}

// node_modules/@actions/core/lib/command.js
function issueCommand(command, properties, message) {
  const cmd = new Command(command, properties, message);
  process.stdout.write(cmd.toString() + os.EOL);
}
var CMD_STRING = "::";
var Command = class {
  constructor(command, properties, message) {
    if (!command) {
      command = "missing.command";
    }
    this.command = command;
    this.properties = properties;
    this.message = message;
  }
  toString() {
    let cmdStr = CMD_STRING + this.command;
    if (this.properties && Object.keys(this.properties).length > 0) {
      cmdStr += " ";
      let first = true;
      for (const key in this.properties) {
        if (this.properties.hasOwnProperty(key)) {
          const val = this.properties[key];
          if (val) {
            if (first) {
              first = false;
            } else {
              cmdStr += ",";
            }
            cmdStr += `${key}=${escapeProperty(val)}`;
          }
        }
      }
    }
    cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
    return cmdStr;
  }
};
function escapeData(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}

// node_modules/@actions/core/lib/file-command.js
import * as crypto from "crypto";
import * as fs from "fs";
import * as os2 from "os";
function issueFileCommand(command, message) {
  const filePath = process.env[`GITHUB_${command}`];
  if (!filePath) {
    throw new Error(`Unable to find environment variable for file command ${command}`);
  }
  if (!fs.existsSync(filePath)) {
    throw new Error(`Missing file at path: ${filePath}`);
  }
  fs.appendFileSync(filePath, `${toCommandValue(message)}${os2.EOL}`, {
    encoding: "utf8"
  });
}
function prepareKeyValueMessage(key, value) {
  const delimiter = `ghadelimiter_${crypto.randomUUID()}`;
  const convertedValue = toCommandValue(value);
  if (key.includes(delimiter)) {
    throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
  }
  if (convertedValue.includes(delimiter)) {
    throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
  }
  return `${key}<<${delimiter}${os2.EOL}${convertedValue}${os2.EOL}${delimiter}`;
}

// node_modules/@actions/core/lib/core.js
import * as os3 from "os";
var ExitCode;
(function(ExitCode2) {
  ExitCode2[ExitCode2["Success"] = 0] = "Success";
  ExitCode2[ExitCode2["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function getInput(name, options) {
  const val = process.env[`INPUT_${name.replace(/ /g, "_").toUpperCase()}`] || "";
  if (options && options.required && !val) {
    throw new Error(`Input required and not supplied: ${name}`);
  }
  if (options && options.trimWhitespace === false) {
    return val;
  }
  return val.trim();
}
function setOutput(name, value) {
  const filePath = process.env["GITHUB_OUTPUT"] || "";
  if (filePath) {
    return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
  }
  process.stdout.write(os3.EOL);
  issueCommand("set-output", { name }, toCommandValue(value));
}
function error(message, properties = {}) {
  issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
  issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function info(message) {
  process.stdout.write(message + os3.EOL);
}
function saveState(name, value) {
  const filePath = process.env["GITHUB_STATE"] || "";
  if (filePath) {
    return issueFileCommand("STATE", prepareKeyValueMessage(name, value));
  }
  issueCommand("save-state", { name }, toCommandValue(value));
}
function getState(name) {
  return process.env[`STATE_${name}`] || "";
}

// src/github/step.ts
var getInput2 = (name) => getInput(name, { trimWhitespace: false });
var withoutActionVariables = (env) => Object.fromEntries(Object.entries(env).filter(([name]) => !/^(INPUT_|ACTIONS_RUNTIME_TOKEN$)/.test(name)));
var log = (line) => info(line);

// src/github/post-step.ts
var NOT_SAVED = ["kubeconfig", "github-token"];
var OVERRIDES = { mode: "delete-wait", uninstall: "true", "wait-for": "", evidence: "", junit: "" };
var isPostStep = () => getState("post") !== "";
var planNothing = () => saveState("post", "nothing");
function planTeardown(target, env) {
  const names = inputEntries().filter(([, { modes }]) => modes.includes("delete-wait")).map(([key]) => inputName(key)).filter((name) => !NOT_SAVED.includes(name));
  const inputs = { ...Object.fromEntries(names.map((name) => [name, getInput2(name)])), ...OVERRIDES };
  saveState("post", { target: saveTarget(target), driver: env.HELM_DRIVER, inputs });
}
var plannedTeardown = () => parseJson(getState("post"));
var inputsOf = ({ inputs }) => (name) => NOT_SAVED.includes(name) ? getInput2(name) : inputs[name];

// src/github/publish.ts
import { appendFileSync as appendFileSync2, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join as join2 } from "node:path";

// src/github/annotations.ts
import { readFileSync as readFileSync2 } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";

// src/report/template-line.ts
function templateLine(template, { kind, name, source }) {
  if (source?.line) return source.line;
  const lines = template.split("\n").map((text, index) => ({ text, number: index + 1 }));
  const documents = [[]];
  for (const line of lines) {
    if (line.text.startsWith("---")) documents.push([]);
    else if (!/^\s*#/.test(line.text)) documents.at(-1)?.push(line);
  }
  const field = (key, value) => {
    const pattern = new RegExp(String.raw`\b${key}"?:\s*["']?${value.replace(/\W/g, "\\$&")}(?![\w.-])`);
    return ({ text }) => pattern.test(text);
  };
  const declaresKind = (line) => /^\S/.test(line.text) && field("kind", kind)(line);
  const ofKind = documents.filter((document2) => document2.some(declaresKind));
  const suffix = `-${name.split("-").at(-1)}`;
  const document = ofKind.find((candidate) => candidate.some(field("name", name))) ?? ofKind.find((candidate) => candidate.some(({ text }) => /^ {0,2}name:/.test(text) && text.includes(suffix))) ?? ofKind[0] ?? lines;
  const containersAt = document.findIndex(({ text }) => /containers"?:/i.test(text));
  const containerAt = source?.container ? document.findIndex((line, index) => index > containersAt && field("name", source.container ?? "")(line)) : -1;
  const mainAt = source?.container ? document.findIndex(({ text }) => /\bcontainers"?:/.test(text)) : -1;
  const scopes = [document.slice(Math.max(containerAt >= 0 ? containerAt : mainAt, 0)), document];
  const anchored = (source?.anchors ?? []).flatMap(
    (anchor) => scopes.map((scope) => scope.find(({ text }) => text.includes(anchor)))
  );
  return (anchored.find(Boolean) ?? document.find(field("kind", kind)))?.number ?? 1;
}

// src/github/chart-finder.ts
import { existsSync as existsSync3, readdirSync, readFileSync } from "node:fs";
import { join, resolve as resolve2 } from "node:path";
var MAX_FOLDERS = 2e4;
var SKIPPED = /^(\.git|node_modules|vendor|templates)$/;
var ChartFinder = class {
  constructor(workspace, chartPath) {
    this.workspace = workspace;
    this.chartPath = chartPath;
  }
  workspace;
  chartPath;
  #all;
  /** The best first: the template, then the entries of the subcharts that hold it, from the innermost. */
  locationsOf(template, version) {
    const [name = "", ...rest] = template.split("/");
    if (rest.includes("..")) return [];
    const given = this.chartPath === void 0 ? [] : chartAt(resolve2(this.workspace, this.chartPath));
    const hasVersion = (chart) => Number(stringAt(chart.metadata, "version") === version);
    const candidates = given.some(isNamed(name)) ? given : this.#named(name).sort((a, b) => hasVersion(b) - hasVersion(a));
    return candidates.flatMap((chart) => this.#within(chart, rest));
  }
  #within(chart, path) {
    const [first, alias = "", ...rest] = path;
    if (first !== "charts") return [{ path: join(chart.folder, ...path) }].filter((file) => existsSync3(file.path));
    const dependency = dependencyOf(chart, alias);
    const local = /^file:\/\/(.+)/.exec(dependency?.repository ?? "")?.[1];
    const folders = [...local ? [resolve2(chart.folder, local)] : [], ...subfolders(join(chart.folder, "charts"))];
    const subchart = folders.flatMap(chartAt).find(isNamed(dependency?.name ?? alias));
    const unlisted = { path: join(chart.folder, "Chart.yaml"), dependencyLine: 1 };
    const entry = dependency?.location ?? (hasArchive(chart, alias) ? unlisted : []);
    return (subchart ? this.#within(subchart, rest) : []).concat(entry);
  }
  /** The shallowest first. */
  #named(name) {
    if (!this.#all) {
      const folders = [this.workspace];
      for (const folder of folders) if (folders.length < MAX_FOLDERS) folders.push(...subfolders(folder));
      this.#all = folders.flatMap(chartAt);
    }
    return this.#all.filter(isNamed(name));
  }
};
var isNamed = (name) => (chart) => stringAt(chart.metadata, "name") === name;
function dependencyOf({ folder }, alias) {
  for (const path of [join(folder, "Chart.yaml"), join(folder, "requirements.yaml")]) {
    const file = readYaml(path);
    const entries = listAt(file?.value, "dependencies");
    const names = entries.map((entry) => stringAt(entry, "name"));
    const aliases = entries.map((entry) => stringAt(entry, "alias") ?? stringAt(entry, "name"));
    const index = (aliases.includes(alias) ? aliases : names).indexOf(alias);
    if (!file || index < 0) continue;
    const name = names[index] ?? alias;
    const occurrence = names.slice(0, index).filter((earlier) => earlier === name).length;
    const location = { path, dependencyLine: dependencyLine(file.text, name, occurrence) };
    return { name, repository: stringAt(entries[index], "repository"), location };
  }
  return void 0;
}
function hasArchive({ folder }, name) {
  try {
    return readdirSync(join(folder, "charts")).some((file) => file.startsWith(name) && file.endsWith(".tgz"));
  } catch {
    return false;
  }
}
function subfolders(folder) {
  try {
    const entries = readdirSync(folder, { withFileTypes: true });
    return entries.filter((entry) => entry.isDirectory() && !SKIPPED.test(entry.name)).map(({ name }) => join(folder, name));
  } catch {
    return [];
  }
}
function chartAt(folder) {
  const file = readYaml(join(folder, "Chart.yaml"));
  return file ? [{ folder, metadata: file.value }] : [];
}
function readYaml(path) {
  try {
    const text = decodeText(readFileSync(path));
    return { text, value: parseYaml(text, path)[0]?.value };
  } catch {
    return void 0;
  }
}

// src/github/annotations.ts
var PER_LEVEL = 10;
var MAX_LENGTH = 4e3;
function annotate(report, workspace, chartPath) {
  const charts = new ChartFinder(workspace, chartPath);
  let leftOut = 0;
  for (const [level, write] of Object.entries({ error, warning })) {
    const placed = report.findings.filter((finding) => finding.level === level).map((finding) => ({ finding, position: positionOf(finding, report, charts, workspace) }));
    const groups = [...groupBy(placed, ({ finding, position }) => JSON.stringify([finding.message, position])).values()];
    leftOut += groups.slice(PER_LEVEL).flat().length;
    for (const group of groups.slice(0, PER_LEVEL)) {
      const [{ finding, position }] = group;
      const label = listUpTo(unique(group.map((each) => labelWithRelease(each.finding, report.releases))), 2);
      write(textOf(finding, label), { title: label || "helm-gate", ...position });
    }
  }
  return leftOut ? [`${pluralize(leftOut, "finding")} got no annotation, since GitHub shows ${PER_LEVEL} of each level for a step.`] : [];
}
function textOf({ message, source, fix, snippet }, label) {
  const lines = [joinMessage(label, message), describeSubchart(source), fix && `Fix: ${fix}`, snippet].filter(Boolean);
  return truncate(lines.join("\n").split("\n").map(safeLogLine).join("\n"), MAX_LENGTH);
}
function positionOf(finding, { releases }, charts, workspace) {
  const version = releaseOf(finding, releases)?.chartVersion;
  for (const { path, dependencyLine: dependencyLine2 } of finding.source ? charts.locationsOf(finding.source.template, version) : []) {
    const file = relative(workspace, path);
    if (!file || file.startsWith("..") || isAbsolute(file)) continue;
    const startLine = dependencyLine2 ?? templateLine(decodeText(readFileSync2(path)), finding);
    return { file: file.replaceAll(sep, "/"), startLine };
  }
  return {};
}

// src/github/comment-identity.ts
import { createHash as createHash2 } from "node:crypto";
function markersOf({ mode, result, releases }, options, { isPostStep: isPostStep2 }) {
  const marker = (ofMode, ids) => {
    const names = ids.map(({ namespace = options.namespace ?? "", name }) => `${namespace}/${name}`).sort();
    const identity = [ofMode, options.context ?? "", ...names].join(" ");
    return `<!-- helm-gate ${createHash2("sha256").update(identity).digest("hex").slice(0, 16)} -->`;
  };
  const own = marker(mode, options.release);
  const removesNothing = options.dryRun || result === "pass" && !releases.length;
  if (mode !== "delete-wait" || removesNothing || isPostStep2) return [own];
  const byName = [releases, ...releases.map((release) => [release])].map((ids) => marker("install-wait", ids));
  const preview = marker("install-wait", options.release);
  return [preview, ...unique([...byName, own]).filter((other) => other !== preview)];
}

// src/github/comment-footer.ts
var REPOSITORY_URL = /^https?:\/\/[\w.:/-]+$/;
function commentFooter(event, env) {
  const sha = /^[\da-f]{7,64}$/.exec(stringAt(event, "pull_request", "head", "sha") ?? "")?.[0];
  const { GITHUB_SERVER_URL: server = "https://github.com", GITHUB_REPOSITORY: name, GITHUB_RUN_ID: run2 = "" } = env;
  const repository = name && REPOSITORY_URL.exec(`${server}/${name}`)?.[0];
  const commit = sha && `\`${sha.slice(0, 7)}\``;
  const parts = [
    commit && `Commit ${repository ? `[${commit}](${repository}/commit/${sha})` : commit}`,
    repository && /^\d+$/.test(run2) && `[Workflow run](${repository}/actions/runs/${run2})`
  ].filter(Boolean);
  return parts.length ? `
<sub>${parts.join(" \xB7 ")}</sub>
` : "";
}

// src/github/comment.ts
var MAX_BYTES = 65e3;
async function upsertComment(report, markers, token, env, signal) {
  const { context, getOctokit } = await import("./github-C3CNBP2U.js");
  const { pull_request, issue: issue2 } = context.payload;
  const issue_number = pull_request?.number ?? (issue2?.pull_request ? issue2.number : void 0);
  if (!issue_number) return false;
  const footer = commentFooter(context.payload, env);
  const text = renderMarkdown(report, MAX_BYTES - Buffer.byteLength(footer)) + footer;
  const octokit = getOctokit(token);
  const { issues } = octokit.rest;
  const thread = { ...context.repo, request: { signal } };
  const comments = await octokit.paginate(issues.listComments, { ...thread, issue_number, per_page: 100 });
  const marked = markers.flatMap(
    (marker) => comments.filter(({ body }) => body?.startsWith(marker)).map(({ id, user }) => ({ id, user, marker }))
  );
  const login = marked.length ? await loginOf(octokit, signal) : void 0;
  const own = uniqueBy(
    marked.filter(({ user }) => user?.login === login),
    ({ marker }) => marker
  );
  for (const { id, marker } of own) {
    await issues.updateComment({ ...thread, comment_id: id, body: `${marker}
${text}` });
  }
  if (!own.length) await issues.createComment({ ...thread, issue_number, body: `${markers[0]}
${text}` });
  return true;
}
async function loginOf(octokit, signal) {
  try {
    return (await octokit.rest.users.getAuthenticated({ request: { signal } })).data.login;
  } catch (error2) {
    if (numberAt(error2, "status") !== 403) throw error2;
  }
  const answer = await octokit.graphql("{ viewer { login } }", { request: { signal } }).catch(() => void 0);
  return stringAt(answer, "viewer", "login") ?? "github-actions[bot]";
}

// src/github/publish.ts
var MAX_SUMMARY = 1e6;
var MAX_NOT_READY = 1e5;
var COMMENT_WITHIN = 10 * SECOND;
async function publish(report, options, env) {
  process.exitCode = report.result === "pass" ? 0 : 1;
  for (const line of renderText(report)) info(line);
  const notes = await attempt("annotations", () => annotate(report, env.GITHUB_WORKSPACE ?? process.cwd(), options?.chartPath)) ?? [];
  const reportFile = await attempt("report file", () => saveReport(report, env.RUNNER_TEMP ?? tmpdir()));
  await attempt("outputs", () => setOutputs(report, reportFile ?? ""));
  await attempt("job summary", () => {
    if (env.GITHUB_STEP_SUMMARY) appendFileSync2(env.GITHUB_STEP_SUMMARY, renderMarkdown(report, MAX_SUMMARY, notes));
  });
  if (options?.comment) await attempt("pull request comment", () => comment(report, options, env));
}
async function attempt(what, write) {
  try {
    return await write();
  } catch (error2) {
    const refused = [403, 404].includes(numberAt(error2, "status") ?? 0);
    const hint = refused ? ". It needs the permission pull-requests: write, which a fork's pull request does not get" : "";
    warning(`The ${what} could not be written: ${truncate(messageOf(error2), 300)}${hint}`);
    return void 0;
  }
}
function saveReport(report, folder) {
  const path = join2(mkdtempSync(join2(folder, "helm-gate-")), "report.json");
  writeFileSync(path, `${JSON.stringify(report, null, 2)}
`);
  return path;
}
function setOutputs({ result, reason, releases, notReady }, reportFile) {
  const [rolledBackTo = "", ...others] = releases.flatMap((release) => release.rolledBackTo ?? []);
  const outputs = {
    result,
    reason,
    revision: releases.length === 1 ? String(releases[0]?.revision ?? "") : "",
    "rolled-back-to": others.length ? "" : String(rolledBackTo),
    url: releases.find(({ url }) => url)?.url ?? "",
    "not-ready": JSON.stringify(within(MAX_NOT_READY, notReady)),
    "report-file": reportFile
  };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
}
function within(length, entries) {
  let used = 0;
  const fitting = entries.filter((entry) => (used += JSON.stringify(entry).length + 1) < length);
  if (fitting.length < entries.length) {
    info(`The not-ready output holds the first ${fitting.length} of ${entries.length}. The report file has all.`);
  }
  return fitting;
}
async function comment(report, options, env) {
  const token = options.githubToken ?? env.GITHUB_TOKEN;
  if (!token) throw new Error("github-token is empty");
  const markers = markersOf(report, options, { isPostStep: isPostStep() });
  if (!await upsertComment(report, markers, token, env, AbortSignal.timeout(COMMENT_WITHIN))) {
    info("No comment: this run is not for a pull request.");
  }
}

// src/main.ts
var CANCELLED_HELM = 6 * SECOND;
async function gate(inputs, env, findTarget) {
  const progress = new ProgressLog();
  const { report, options } = await run(inputs, {
    env,
    findTarget,
    startedAt: Date.now(),
    ...cancellation(CANCELLED_HELM),
    onProgress: (update) => progress.lines(update).forEach(log),
    log
  });
  await publish(report, options, env);
}
function step(env) {
  planNothing();
  return gate(getInput2, env, (options) => {
    const target = resolveTarget(options, env);
    if (options.mode === "install-wait" && options.teardown) planTeardown(target, env);
    return target;
  });
}
async function postStep(env) {
  const plan = plannedTeardown();
  if (!plan) return;
  await gate(
    inputsOf(plan),
    { ...env, HELM_DRIVER: plan.driver },
    ({ kubeconfig }) => restoreTarget(plan.target, kubeconfig, env)
  );
}
await (isPostStep() ? postStep : step)(withoutActionVariables(process.env));
exit();
