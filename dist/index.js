import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 1916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = __webpack_unused_export__ = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
__webpack_unused_export__ = closest;


/***/ }),

/***/ 1095:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  m: () => (/* binding */ publish)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 5 modules
var core = __nccwpck_require__(5049);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __nccwpck_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
// EXTERNAL MODULE: ./src/model/data.ts
var data = __nccwpck_require__(6681);
// EXTERNAL MODULE: ./src/report/markdown.ts + 1 modules
var markdown = __nccwpck_require__(3871);
// EXTERNAL MODULE: ./src/text/words.ts
var words = __nccwpck_require__(1670);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __nccwpck_require__(4031);
// EXTERNAL MODULE: ./src/report/outline.ts
var outline = __nccwpck_require__(2596);
;// CONCATENATED MODULE: ./src/report/text.ts



const plain = (_, text) => text;
const MAX_FINDINGS = 50;
const MARKS = { error: '✗', warning: '!', notice: 'i' };
/** The report for a log or a terminal. */
function renderText(report, paint = plain) {
    const entries = (0,outline/* entriesOf */.M)(report);
    const passed = report.result === 'pass';
    const hidden = entries.length - MAX_FINDINGS;
    return [
        paint(passed ? 'success' : 'error', (0,report_escape/* logLine */.BP)(`${passed ? '✓' : '✗'} ${report.reason}`)),
        ...entries.slice(0, MAX_FINDINGS).flatMap((entry) => findingLines(entry, report, paint)),
        ...(hidden > 0 ? [`and ${(0,words/* count */.U9)(hidden, 'more finding')}`] : []),
        paint('faint', (0,report_escape/* logLine */.BP)((0,outline/* bylineOf */.z)(report))),
    ];
}
function findingLines({ finding, title }, { reason }, paint) {
    const { level, details = [], log = [], fix, snippet } = finding;
    return [
        ...(reason.endsWith(title) ? [] : [paint(level, (0,report_escape/* logLine */.BP)(`${MARKS[level]} ${title}`))]),
        ...details.map((detail) => (0,report_escape/* logLine */.BP)(`    ${detail}`)),
        ...log.map((line) => paint('faint', (0,report_escape/* logLine */.BP)(`    │ ${line}`))),
        ...(fix ? [(0,report_escape/* logLine */.BP)(`    Fix: ${fix}`)] : []),
        ...(snippet?.split('\n').map((line) => (0,report_escape/* logLine */.BP)(`      ${line}`)) ?? []),
    ];
}

// EXTERNAL MODULE: ./src/text/duration.ts
var duration = __nccwpck_require__(9495);
// EXTERNAL MODULE: ./src/text/errors.ts
var errors = __nccwpck_require__(108);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __nccwpck_require__(6644);
// EXTERNAL MODULE: ./src/report/report.ts
var report_report = __nccwpck_require__(8850);
;// CONCATENATED MODULE: ./src/report/template-line.ts
/**
 * The line of a template that a finding is about, counted from 1. A template is not YAML until it is rendered, so this
 * reads it as text: the document of that kind and name, then the container, then the first anchor that is there.
 */
function templateLine(template, { kind, name, source }) {
    const lines = template.split('\n').map((text, index) => ({ text, number: index + 1 }));
    const documents = [[]];
    for (const line of lines) {
        if (line.text.startsWith('---'))
            documents.push([]);
        else if (!/^\s*#/.test(line.text))
            documents.at(-1)?.push(line);
    }
    const field = (key, value) => {
        const pattern = new RegExp(String.raw `\b${key}"?:\s*["']?${value.replace(/\W/g, '\\$&')}(?![\w.-])`);
        return ({ text }) => pattern.test(text);
    };
    // An indented `kind:` refers to another object, as in an autoscaler's target.
    const declaresKind = (line) => /^\S/.test(line.text) && field('kind', kind)(line);
    const ofKind = documents.filter((document) => document.some(declaresKind));
    const suffix = `-${name.split('-').at(-1)}`;
    const document = ofKind.find((candidate) => candidate.some(field('name', name))) ??
        ofKind.find((candidate) => candidate.some(({ text }) => /^ {0,2}name:/.test(text) && text.includes(suffix))) ??
        ofKind[0] ??
        lines;
    const containersAt = document.findIndex(({ text }) => /containers"?:/i.test(text));
    const containerAt = source?.container
        ? document.findIndex((line, index) => index > containersAt && field('name', source.container ?? '')(line))
        : -1;
    // A container whose name is computed is far more often the main one than an init container.
    const mainAt = source?.container ? document.findIndex(({ text }) => /\bcontainers"?:/.test(text)) : -1;
    const scopes = [document.slice(Math.max(containerAt >= 0 ? containerAt : mainAt, 0)), document];
    const anchored = (source?.anchors ?? []).flatMap((anchor) => scopes.map((scope) => scope.find(({ text }) => text.includes(anchor))));
    return (anchored.find(Boolean) ?? document.find(field('kind', kind)))?.number ?? 1;
}

// EXTERNAL MODULE: ./src/text/encoding.ts
var encoding = __nccwpck_require__(8922);
// EXTERNAL MODULE: ./src/text/yaml.ts
var yaml = __nccwpck_require__(9816);
;// CONCATENATED MODULE: ./src/github/charts.ts





const MAX_FOLDERS = 20_000;
const SKIPPED = /^(\.git|node_modules|vendor|templates)$/;
/** Finds the file in the workspace behind a name such as `shop/charts/db/templates/service.yaml`. */
class Charts {
    workspace;
    chartPath;
    #all;
    constructor(workspace, chartPath) {
        this.workspace = workspace;
        this.chartPath = chartPath;
    }
    fileOf(template, version) {
        const [name = '', ...rest] = template.split('/');
        if (rest.includes('..'))
            return undefined;
        const given = this.chartPath === undefined ? [] : chartAt((0,external_node_path_.resolve)(this.workspace, this.chartPath));
        const hasVersion = (chart) => Number((0,data/* textAt */.$6)(chart.metadata, 'version') === version);
        const candidates = given.some(isNamed(name))
            ? given
            : this.#named(name).sort((a, b) => hasVersion(b) - hasVersion(a));
        return candidates.map((chart) => this.#within(chart, rest)).find(Boolean);
    }
    #within(chart, path) {
        const [first, alias = '', ...rest] = path;
        if (first !== 'charts')
            return [(0,external_node_path_.join)(chart.folder, ...path)].find(external_node_fs_.existsSync);
        // A subchart goes by its alias, and may be vendored in a folder of any name or live elsewhere in the repository.
        const dependency = (0,data/* listAt */.gT)(chart.metadata, 'dependencies').find((d) => ((0,data/* textAt */.$6)(d, 'alias') ?? (0,data/* textAt */.$6)(d, 'name')) === alias);
        const name = (0,data/* textAt */.$6)(dependency, 'name') ?? alias;
        const local = /^file:\/\/(.+)/.exec((0,data/* textAt */.$6)(dependency, 'repository') ?? '')?.[1];
        const folders = [...(local ? [(0,external_node_path_.resolve)(chart.folder, local)] : []), ...subfolders((0,external_node_path_.join)(chart.folder, 'charts'))];
        const subchart = folders.flatMap(chartAt).find(isNamed(name));
        return subchart && this.#within(subchart, rest);
    }
    /** The shallowest first. */
    #named(name) {
        if (!this.#all) {
            const folders = [this.workspace];
            for (const folder of folders)
                if (folders.length < MAX_FOLDERS)
                    folders.push(...subfolders(folder));
            this.#all = folders.flatMap(chartAt);
        }
        return this.#all.filter(isNamed(name));
    }
}
const isNamed = (name) => (chart) => (0,data/* textAt */.$6)(chart.metadata, 'name') === name;
// What cannot be read is simply not where the annotation goes.
function subfolders(folder) {
    try {
        const entries = (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true });
        return entries
            .filter((entry) => entry.isDirectory() && !SKIPPED.test(entry.name))
            .map(({ name }) => (0,external_node_path_.join)(folder, name));
    }
    catch {
        return [];
    }
}
function chartAt(folder) {
    try {
        return [{ folder, metadata: (0,yaml/* parseYaml */.h)((0,encoding/* decodeText */.g7)((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, 'Chart.yaml'))), folder)[0]?.value }];
    }
    catch {
        return [];
    }
}

;// CONCATENATED MODULE: ./src/github/annotations.ts










/** GitHub drops what a step writes beyond these. */
const PER_LEVEL = 10;
const MAX_LENGTH = 4000;
/** Annotates the most important findings. Returns a note on those that were left out, if any. */
function annotate(report, workspace, chartPath) {
    const charts = new Charts(workspace, chartPath);
    // Notes are for the summary: an annotation asks for attention.
    const byLevel = (0,collections/* groupBy */.$z)(report.findings.filter(({ level }) => level !== 'notice'), ({ level }) => level);
    let leftOut = 0;
    for (const [level, findings] of byLevel) {
        leftOut += Math.max(findings.length - PER_LEVEL, 0);
        for (const finding of findings.slice(0, PER_LEVEL)) {
            const label = (0,report_report/* labelOf */.Wy)(finding, report.releases);
            const lines = [(0,words/* chain */.cy)(label, finding.message), finding.fix && `Fix: ${finding.fix}`, finding.snippet].filter(Boolean);
            const write = level === 'error' ? core/* error */.z3 : core/* warning */.$e;
            write((0,words/* clip */.$Q)(lines.join('\n').split('\n').map(report_escape/* logLine */.BP).join('\n'), MAX_LENGTH), {
                title: label || 'helm-gate',
                ...positionOf(finding, report, charts, workspace),
            });
        }
    }
    return leftOut
        ? [`${(0,words/* count */.U9)(leftOut, 'finding')} got no annotation, since GitHub shows ${PER_LEVEL} of each level for a step.`]
        : [];
}
function positionOf(finding, { releases }, charts, workspace) {
    const version = releases.find(({ name }) => name === finding.release)?.chartVersion;
    const path = finding.source && charts.fileOf(finding.source.template, version);
    const file = path && (0,external_node_path_.relative)(workspace, path);
    if (!path || !file || file.startsWith('..') || (0,external_node_path_.isAbsolute)(file))
        return {};
    return { file: file.replaceAll(external_node_path_.sep, '/'), startLine: templateLine((0,encoding/* decodeText */.g7)((0,external_node_fs_.readFileSync)(path)), finding) };
}

;// CONCATENATED MODULE: ./src/github/publish.ts











/** GitHub drops a summary of more than 1 MiB whole. */
const MAX_SUMMARY = 1_000_000;
/** All the outputs of a job share 1 MB, counted in UTF-16. */
const MAX_NOT_READY = 100_000;
const COMMENT_WITHIN = 10 * duration/* SECOND */.Z2;
/** The verdict goes out first, and nothing that fails after it can change it. */
async function publish(report, options, env) {
    process.exitCode = report.result === 'pass' ? 0 : 1;
    for (const line of renderText(report))
        core/* info */.pq(line);
    const notes = (await attempt('annotations', () => annotate(report, env.GITHUB_WORKSPACE ?? process.cwd(), options?.chartPath))) ??
        [];
    const reportFile = await attempt('report file', () => saveReport(report, env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)()));
    await attempt('outputs', () => setOutputs(report, reportFile ?? ''));
    await attempt('job summary', () => {
        if (env.GITHUB_STEP_SUMMARY)
            (0,external_node_fs_.appendFileSync)(env.GITHUB_STEP_SUMMARY, (0,markdown/* renderMarkdown */.G)(report, MAX_SUMMARY, notes));
    });
    if (options?.comment)
        await attempt('pull request comment', () => comment(report, options, env));
}
async function attempt(what, write) {
    try {
        return await write();
    }
    catch (error) {
        const refused = [403, 404].includes((0,data/* numberAt */.tk)(error, 'status') ?? 0);
        const hint = refused
            ? ". It needs the permission pull-requests: write, which a fork's pull request does not get"
            : '';
        core/* warning */.$e(`The ${what} could not be written: ${(0,words/* clip */.$Q)((0,errors/* messageOf */.bD)(error), 300)}${hint}`);
        return undefined;
    }
}
function saveReport(report, folder) {
    const path = (0,external_node_path_.join)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(folder, 'helm-gate-')), 'report.json');
    (0,external_node_fs_.writeFileSync)(path, `${JSON.stringify(report, null, 2)}\n`);
    return path;
}
function setOutputs({ result, reason, releases, notReady }, reportFile) {
    const outputs = {
        result,
        reason,
        revision: releases.length === 1 ? String(releases[0]?.revision ?? '') : '',
        'not-ready': JSON.stringify(within(MAX_NOT_READY, notReady)),
        'report-file': reportFile,
    };
    for (const [name, value] of Object.entries(outputs))
        core/* setOutput */.uH(name, value);
}
function within(length, entries) {
    let used = 0;
    const fitting = entries.filter((entry) => (used += JSON.stringify(entry).length + 1) < length);
    if (fitting.length < entries.length) {
        core/* info */.pq(`The not-ready output holds the first ${fitting.length} of ${entries.length}. The report file has all.`);
    }
    return fitting;
}
async function comment(report, options, env) {
    const token = options.githubToken ?? env.GITHUB_TOKEN;
    if (!token)
        throw new Error('github-token is empty');
    const { keepComment } = await Promise.all(/* import() */[__nccwpck_require__.e(413), __nccwpck_require__.e(318)]).then(__nccwpck_require__.bind(__nccwpck_require__, 7318));
    const releases = options.release.map(({ namespace = options.namespace ?? '', name }) => `${namespace}/${name}`).sort();
    const identity = [report.mode, options.context ?? '', ...releases].join(' ');
    if (!(await keepComment(report, identity, token, AbortSignal.timeout(COMMENT_WITHIN)))) {
        core/* info */.pq('No comment: this run is not for a pull request.');
    }
}


/***/ }),

/***/ 1185:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ew: () => (/* binding */ planPostStep),
/* harmony export */   Rm: () => (/* binding */ log),
/* harmony export */   V4: () => (/* binding */ getInput),
/* harmony export */   Zs: () => (/* binding */ plannedPostStep)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5049);

const getInput = (name) => _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4(name, { trimWhitespace: false });
const log = (line) => _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq(line);
const planPostStep = (plan) => _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .saveState */ .LZ('post', plan);
/** Empty in the step itself. */
const plannedPostStep = () => _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getState */ .Gu('post');


/***/ }),

/***/ 5548:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   P_: () => (/* binding */ conditionSignals),
/* harmony export */   gr: () => (/* binding */ nestedConditions),
/* harmony export */   iK: () => (/* binding */ quoteCondition),
/* harmony export */   wP: () => (/* binding */ lagsBehind),
/* harmony export */   yb: () => (/* binding */ conditionsOf),
/* harmony export */   yc: () => (/* binding */ generationIn)
/* harmony export */ });
/* harmony import */ var _model_data_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6681);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(1670);
/* harmony import */ var _vocabulary_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(754);



/** A number, or a string of digits. A hash is no generation. */
const generationIn = (value) => typeof value === 'number' ? value : typeof value === 'string' && /^\d{1,7}$/.test(value) ? Number(value) : undefined;
/** The conditions directly under `holder`. Where an operator appends instead of replacing, the last of each type. */
function conditionsOf(holder) {
    const conditions = (0,_model_data_js__WEBPACK_IMPORTED_MODULE_1__/* .listAt */ .gT)(holder, 'conditions').flatMap((item) => {
        const status = (0,_model_data_js__WEBPACK_IMPORTED_MODULE_1__/* .dig */ .rO)(item, 'status');
        if (typeof status !== 'string' && typeof status !== 'boolean')
            return [];
        return {
            type: (0,_model_data_js__WEBPACK_IMPORTED_MODULE_1__/* .textAt */ .$6)(item, 'type') ?? '',
            status: String(status).replace(/^(true|false|unknown)$/i, (word) => word.charAt(0).toUpperCase() + word.slice(1).toLowerCase()),
            reason: (0,_model_data_js__WEBPACK_IMPORTED_MODULE_1__/* .textAt */ .$6)(item, 'reason'),
            message: (0,_model_data_js__WEBPACK_IMPORTED_MODULE_1__/* .textAt */ .$6)(item, 'message'),
            generation: generationIn((0,_model_data_js__WEBPACK_IMPORTED_MODULE_1__/* .dig */ .rO)(item, 'observedGeneration')),
        };
    });
    return [...new Map(conditions.map((condition) => [condition.type, condition])).values()].filter(({ type }) => type);
}
/** Conditions one level down: under a route's parents, a gateway's listeners, a policy's ancestors. */
function nestedConditions(status) {
    const holders = Object.entries((0,_model_data_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsAt */ .$5)(status)).flatMap(([key, value]) => /conditions|history|^last|previous/i.test(key) ? [] : [value].flat());
    return holders
        .filter(_model_data_js__WEBPACK_IMPORTED_MODULE_1__/* .isFields */ .Ce)
        .map(conditionsOf)
        .filter(({ length }) => length);
}
/** By the summary if there is one. Other conditions are often left alone while they do not change. */
function lagsBehind(conditions, generation) {
    const observed = conditions.find(({ type }) => type === 'Ready')?.generation ??
        Math.max(...conditions.map((c) => c.generation ?? -Infinity));
    return Number.isFinite(observed) && observed < generation;
}
const quoteCondition = ({ type, status, reason, message }) => (0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .chain */ .cy)(`condition ${type} is ${status}`, reason, message);
/** What still counts against an object whose summary is true. The rest are parts that it has weighed already. */
const BESIDE_SUMMARY = /^(Synced|Healthy|Available|Reconciled|Accepted|Programmed|ResolvedRefs)$/;
/** States that a healthy object may or may not be in. */
const INFORMATIVE = /^(Active|Warning|Warnings|NoWarnings|Paused|Suspended|PartiallyReady)$|Enabled$|Paus(ed|ing)/;
const NOT_ASKED_FOR = /Disabled|Not(Required|Applicable|Enabled|Needed|Requested)|Skipped/;
function conditionSignals(conditions) {
    const summary = conditions.find(({ type }) => type === 'Ready') ??
        conditions.find(({ type, status }) => /^(Succeeded|Completed?)$/.test(type) && status === 'True');
    const ordered = summary ? [summary, ...conditions.filter((condition) => condition !== summary)] : conditions;
    return ordered.flatMap((condition) => {
        const sense = senseOf(condition, summary);
        const { type, status } = condition;
        // kstatus's word for giving up, and that of Tekton and Knative for a run that has ended badly.
        const final = (type === 'Stalled' && status === 'True') ||
            (type === 'Succeeded' && status === 'False' && (0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_0__/* .senseOfState */ .y)(condition.reason ?? '') === 'bad');
        return sense ? { sense, quote: quoteCondition(condition), final } : [];
    });
}
function senseOf(condition, summary) {
    const { type, status, reason = '' } = condition;
    const holds = status === 'True';
    const summedUp = summary?.status === 'True' && summary !== condition;
    const meaning = INFORMATIVE.test(type) ? undefined : (0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_0__/* .senseOfName */ .f)(type);
    if (meaning === 'bad')
        return holds ? 'bad' : undefined;
    if (meaning === 'good') {
        if (holds)
            return /(?<!No|Not)(Failed|Error)$/.test(reason) ? 'bad' : 'good';
        if (condition !== summary && (NOT_ASKED_FOR.test(reason) || (summedUp && !BESIDE_SUMMARY.test(type)))) {
            return undefined;
        }
        return status === 'False' ? 'bad' : 'busy';
    }
    if (meaning !== 'busy')
        return undefined;
    if (type !== 'Progressing')
        return holds && (0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_0__/* .senseOfName */ .f)(reason) !== 'good' ? 'busy' : undefined;
    // Those that copy the Deployment keep this true when they are done, and make it false when they give up.
    const why = (0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_0__/* .senseOfName */ .f)(reason);
    if (status === 'False')
        return why === 'bad' ? 'bad' : undefined;
    return why === 'good' || (summedUp && !why) ? undefined : 'busy';
}


/***/ }),

/***/ 754:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ senseOfName),
/* harmony export */   y: () => (/* binding */ senseOfState)
/* harmony export */ });
const WORDS = {
    good: `accepted active admitted applied approved attached available bootstrapped bound complete completed configured connected
    created deployed done enabled established exists finished green healthy initialized installed issued launched live normal
    ok online operational passed programmed provisioned published ready reconciled registered released resolved running
    scheduled serving stable started succeeded success successful successfully synced synchronized up updated uptodate valid
    validated verified`,
    busy: `init inprogress new outdated outofsync partial partially paused pending progress queued requested retry submitted
    suspended unknown wait yellow`,
    bad: `aborted backoff blocked broken canceled cancelled conflict conflicted crash critical degraded deleted denied disconnected
    down err error errored errors exceeded expired fail failed failing failure failures fatal fault forbidden inactive inconclusive
    insufficient invalid lost misconfigured mismatch missing offline orphan orphaned red refused rejected stalled stopped
    terminated timeout unable unreachable unschedulable unsupported warn warning warnings`,
};
const SENSES = new Map(Object.entries(WORDS).flatMap(([sense, words]) => words.split(/\s+/).map((word) => [word, sense])));
/** Nouns, and activities that never end. */
const LASTING = /^(binding|listening|logging|mapping|monitoring|networking|peering|polling|replicating|routing|setting|streaming|string|tracing|watching|working)$/;
const NEGATIONS = new Set(['no', 'non', 'not', 'never']);
/** `EKSControlPlaneUpdating`, `HEALTH_OK` and `Up to date` all become plain words. */
function wordsOf(text) {
    const words = text.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? [];
    return words
        .join(' ')
        .toLowerCase()
        .replace(/\b(up to date|out of sync|back off)\b/g, (phrase) => phrase.replaceAll(' ', ''))
        .split(' ');
}
function senseOfWord(word) {
    const known = SENSES.get(word);
    if (known)
        return known;
    if (SENSES.get(word.replace(/^(un|in|not)/, '')) === 'good')
        return 'bad';
    return /...ing$/.test(word) && !LASTING.test(word) ? 'busy' : undefined;
}
/** The sense of each word that has one, in order. `NotReady` is bad, and `NoErrors` is good. */
function sensesOf(text) {
    const words = wordsOf(text);
    const negatedAt = words.findIndex((word) => NEGATIONS.has(word));
    const senses = words.flatMap((word, index) => {
        const sense = senseOfWord(word);
        if (!sense || negatedAt < 0 || index < negatedAt)
            return sense ?? [];
        return sense === 'good' || word === 'running' ? 'bad' : 'good';
    });
    // `NotFound`, `NoMatchingParent`: something is not so.
    const negated = negatedAt >= 0 && !words.slice(negatedAt).some((word) => SENSES.has(word));
    return negated ? [...senses, 'bad'] : senses;
}
/** Of a state, the worst word counts: `CreateFailed`, `PartiallyReady`. */
function senseOfState(text) {
    const senses = sensesOf(text);
    return ['bad', 'busy', 'good'].find((sense) => senses.includes(sense));
}
/** Of a condition's type or reason, the last: `ScalingSucceeded`, `ValidateFailed`. */
const senseOfName = (text) => sensesOf(text).at(-1);


/***/ }),

/***/ 415:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Gc: () => (/* binding */ ready),
/* harmony export */   L5: () => (/* binding */ unknown),
/* harmony export */   N7: () => (/* binding */ idle),
/* harmony export */   R8: () => (/* binding */ warn),
/* harmony export */   WE: () => (/* binding */ passes),
/* harmony export */   Z5: () => (/* binding */ blocked),
/* harmony export */   eg: () => (/* binding */ waiting),
/* harmony export */   gz: () => (/* binding */ failed),
/* harmony export */   hD: () => (/* binding */ quote)
/* harmony export */ });
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1670);

const ready = (reason) => ({ state: 'ready', reason });
const idle = (reason) => ({ state: 'idle', reason });
const waiting = (reason) => ({ state: 'waiting', reason });
const blocked = (reason) => ({ state: 'waiting', reason, blocked: true });
const failed = (reason) => ({ state: 'failed', reason });
const unknown = (problem) => ({ state: 'unknown', reason: problem.message, problem });
const warn = (verdict, message = verdict.reason) => ({ ...verdict, warning: { message } });
const passes = ({ state }) => state === 'ready' || state === 'idle';
/** A condition in the cluster's own words. */
const quote = (condition) => (0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .chain */ .cy)(condition?.reason, condition?.message);


/***/ }),

/***/ 1458:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ mismatch),
/* harmony export */   c: () => (/* binding */ EXPECTABLE)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(6644);
/* harmony import */ var _text_glob_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6449);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1670);



const EXPECTABLE = ['revision', 'chart-version', 'app-version', 'image'];
/** How the release differs from the one that was asked about, if it does. */
function mismatch(release, expectations) {
    for (const { key, value } of expectations) {
        const found = valuesOf(release, key);
        if (!found.some((candidate) => (0,_text_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .matchesGlob */ .k)(value, candidate))) {
            return `expected ${key} ${value}, found ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .some */ .zN)(found) || 'none'}`;
        }
    }
    return undefined;
}
function valuesOf({ record, objects, hooks }, key) {
    if (key === 'image') {
        return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)([...objects, ...hooks].flatMap(({ object }) => (object.kind === 'Secret' ? [] : imagesIn(object))));
    }
    const value = {
        revision: record?.revision,
        'chart-version': record?.chart.version,
        'app-version': record?.chart.appVersion,
    }[key];
    return value === undefined ? [] : [String(value)];
}
/** Every `image` field, so that custom resources count too. */
function imagesIn(value) {
    if (typeof value !== 'object' || value === null)
        return [];
    return Object.entries(value).flatMap(([key, child]) => key === 'image' && typeof child === 'string' ? [child] : imagesIn(child));
}


/***/ }),

/***/ 9471:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   IA: () => (/* binding */ isHook),
/* harmony export */   Ng: () => (/* binding */ parseManifest),
/* harmony export */   cc: () => (/* binding */ HOOK),
/* harmony export */   kK: () => (/* binding */ expectedLabels),
/* harmony export */   zx: () => (/* binding */ MAX_BYTES)
/* harmony export */ });
/* unused harmony export parseObjects */
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(6644);
/* harmony import */ var _model_data_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(6681);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7278);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(108);
/* harmony import */ var _text_yaml_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(9816);





/** The largest manifest or unpacked record. A record is at most 1 MiB packed, and real ones unpack to a few MiB. */
const MAX_BYTES = 32 * 1024 * 1024;
const HOOK = 'helm.sh/hook';
/** Every object in the text, in order. `source` names the text in errors; `nameless` keeps those that have no name. */
function parseObjects(text, source, { nameless = false } = {}) {
    return (0,_text_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .parseYaml */ .h)(text, source).flatMap((document, index) => {
        const template = /^# Source: (.+)$/m.exec(document.text)?.[1]?.trim();
        const where = `${source}: ${template ?? `document ${index + 1}`}`;
        return unwrap(document.value).flatMap((value) => toObject(value, where, nameless).map((object) => ({ object, template })));
    });
}
/** As Helm applies it: of two objects with one identity, the last. */
function parseManifest(text, source) {
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .uniqueBy */ .pD)(parseObjects(text, source).reverse(), ({ object }) => (0,_model_object_js__WEBPACK_IMPORTED_MODULE_0__/* .refKey */ .XF)((0,_model_object_js__WEBPACK_IMPORTED_MODULE_0__/* .refOf */ .H8)(object))).reverse();
}
function unwrap(value) {
    if (Array.isArray(value))
        return value.flatMap(unwrap);
    const items = (0,_model_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(value, 'items');
    const isList = (0,_model_data_js__WEBPACK_IMPORTED_MODULE_3__/* .textAt */ .$6)(value, 'kind')?.endsWith('List') && (items !== undefined || !(0,_model_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(value, 'metadata', 'name'));
    return isList ? unwrap(items ?? []) : [value];
}
function toObject(value, where, nameless) {
    const given = (0,_model_data_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldsAt */ .$5)(value, 'metadata');
    const metadata = nameless ? { ...given, name: given.name ?? given.generateName ?? '(no name)' } : given;
    // Neither can be looked up: the first is what an empty template renders to, and the server names the second.
    if (((0,_model_data_js__WEBPACK_IMPORTED_MODULE_3__/* .isFields */ .Ce)(value) && !Object.keys(value).length) || (metadata.generateName && !metadata.name))
        return [];
    const word = (field) => (typeof field === 'number' ? String(field) : (0,_model_data_js__WEBPACK_IMPORTED_MODULE_3__/* .textAt */ .$6)({ field }, 'field'));
    const [apiVersion, kind, name] = [(0,_model_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(value, 'apiVersion'), (0,_model_data_js__WEBPACK_IMPORTED_MODULE_3__/* .dig */ .rO)(value, 'kind'), metadata.name].map(word);
    if (!(0,_model_data_js__WEBPACK_IMPORTED_MODULE_3__/* .isFields */ .Ce)(value) || !apiVersion || !kind || !name) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${where} is not a Kubernetes object: it has no ${!apiVersion ? 'apiVersion' : !kind ? 'kind' : 'metadata.name'}`);
    }
    const identity = { name, namespace: word(metadata.namespace) ?? '' };
    const maps = { labels: (0,_model_data_js__WEBPACK_IMPORTED_MODULE_3__/* .stringsAt */ .kp)(metadata, 'labels'), annotations: (0,_model_data_js__WEBPACK_IMPORTED_MODULE_3__/* .stringsAt */ .kp)(metadata, 'annotations') };
    return [{ ...value, apiVersion, kind, metadata: { ...metadata, ...identity, ...maps } }];
}
const isHook = (object) => object.metadata.annotations?.[HOOK] !== undefined;
/** The labels that the live object is expected to carry: Helm adds one to what the chart wrote. */
const expectedLabels = (object, appliedByHelm) => ({
    ...object.metadata.labels,
    ...(appliedByHelm && !isHook(object) && { 'app.kubernetes.io/managed-by': 'Helm' }),
});


/***/ }),

/***/ 9803:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ decodeRecord),
/* harmony export */   l: () => (/* binding */ unpack)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(6644);
/* harmony import */ var _model_data_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(6681);
/* harmony import */ var _model_object_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(7278);
/* harmony import */ var _text_duration_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(9495);
/* harmony import */ var _text_encoding_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(8922);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(108);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(9471);
// Helm's storage format: JSON, gzipped, in base64, under the key `release`. A Secret adds its own base64.








/** The record's JSON text. */
function unpack(stored) {
    const encoded = (0,_model_data_js__WEBPACK_IMPORTED_MODULE_4__/* .textAt */ .$6)(stored, 'data', 'release');
    if (!encoded)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo('it has no "release" key');
    const bytes = Buffer.from(stored.kind === 'Secret' ? (0,_text_encoding_js__WEBPACK_IMPORTED_MODULE_6__/* .fromBase64 */ .Ey)(encoded) : encoded, 'base64');
    // Helm reads records that were never compressed, too.
    if (bytes[0] !== 0x1f || bytes[1] !== 0x8b)
        return bytes.toString();
    try {
        return (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gunzipSync)(bytes, { maxOutputLength: _manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_BYTES */ .zx }).toString();
    }
    catch (error) {
        const tooLarge = (0,_text_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .codeOf */ .$N)(error) === 'ERR_BUFFER_TOO_LARGE';
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(tooLarge ? `it unpacks to more than the limit of ${_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_BYTES */ .zx / 2 ** 20} MiB` : 'its gzip data is corrupt');
    }
}
const decodeRecord = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .memoize */ .Bj)((stored) => {
    try {
        return { value: toRelease((0,_model_data_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(unpack(stored)), stored) };
    }
    catch (error) {
        if (!(error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo))
            throw error;
        const record = `${stored.kind} ${(0,_model_object_js__WEBPACK_IMPORTED_MODULE_1__/* .namespaceOf */ .N6)(stored)}/${stored.metadata.name}`;
        return { problem: { type: 'fatal', message: `the release record in ${record} is damaged: ${error.message}` } };
    }
});
function toRelease(json, stored) {
    const name = (0,_model_data_js__WEBPACK_IMPORTED_MODULE_4__/* .textAt */ .$6)(json, 'name');
    const revision = (0,_model_data_js__WEBPACK_IMPORTED_MODULE_4__/* .numberAt */ .tk)(json, 'version');
    const status = (0,_model_data_js__WEBPACK_IMPORTED_MODULE_4__/* .textAt */ .$6)(json, 'info', 'status');
    const manifest = (0,_model_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(json, 'manifest') ?? '';
    if (!name || !revision || !status || typeof manifest !== 'string') {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo('it does not hold a Helm release');
    }
    const about = (field) => (0,_model_data_js__WEBPACK_IMPORTED_MODULE_4__/* .textAt */ .$6)(json, 'chart', 'metadata', field);
    return {
        name,
        namespace: (0,_model_object_js__WEBPACK_IMPORTED_MODULE_1__/* .namespaceOf */ .N6)(stored),
        objects: (0,_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .parseManifest */ .Ng)(manifest, 'its manifest'),
        hooks: (0,_model_data_js__WEBPACK_IMPORTED_MODULE_4__/* .listAt */ .gT)(json, 'hooks').flatMap(toHooks),
        record: {
            revision,
            status,
            description: (0,_model_data_js__WEBPACK_IMPORTED_MODULE_4__/* .textAt */ .$6)(json, 'info', 'description') ?? '',
            chart: { name: about('name') ?? '', version: about('version') ?? '', appVersion: about('appVersion') },
            deployedAt: (0,_text_duration_js__WEBPACK_IMPORTED_MODULE_2__/* .timeOf */ .nR)((0,_model_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(json, 'info', 'last_deployed')) ?? (0,_model_object_js__WEBPACK_IMPORTED_MODULE_1__/* .createdAt */ .CT)(stored),
            storedAt: (0,_model_object_js__WEBPACK_IMPORTED_MODULE_1__/* .createdAt */ .CT)(stored),
            stored,
            crdFiles: (0,_model_data_js__WEBPACK_IMPORTED_MODULE_4__/* .listAt */ .gT)(json, 'chart', 'files')
                .filter((file) => /^crds\/.*\.(ya?ml|json)$/.test((0,_model_data_js__WEBPACK_IMPORTED_MODULE_4__/* .textAt */ .$6)(file, 'name') ?? ''))
                .flatMap((file) => (0,_model_data_js__WEBPACK_IMPORTED_MODULE_4__/* .textAt */ .$6)(file, 'data') ?? []),
        },
    };
}
function toHooks(hook) {
    return (0,_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .parseManifest */ .Ng)((0,_model_data_js__WEBPACK_IMPORTED_MODULE_4__/* .textAt */ .$6)(hook, 'manifest') ?? '', 'one of its hooks').map(({ object }) => ({
        object,
        template: (0,_model_data_js__WEBPACK_IMPORTED_MODULE_4__/* .textAt */ .$6)(hook, 'path'),
        events: (0,_model_data_js__WEBPACK_IMPORTED_MODULE_4__/* .listAt */ .gT)(hook, 'events').map(String),
        phase: (0,_model_data_js__WEBPACK_IMPORTED_MODULE_4__/* .textAt */ .$6)(hook, 'last_run', 'phase') ?? '',
        completedAt: (0,_text_duration_js__WEBPACK_IMPORTED_MODULE_2__/* .timeOf */ .nR)((0,_model_data_js__WEBPACK_IMPORTED_MODULE_4__/* .dig */ .rO)(hook, 'last_run', 'completed_at')),
    }));
}


/***/ }),

/***/ 1730:
/***/ ((module, __unused_webpack___webpack_exports__, __nccwpck_require__) => {

__nccwpck_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
/* harmony import */ var _github_publish_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1095);
/* harmony import */ var _github_step_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(1185);
/* harmony import */ var _modes_process_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(1497);
/* harmony import */ var _modes_run_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2928);
/* harmony import */ var _options_read_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(1683);
/* harmony import */ var _report_progress_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(8991);
// The action: its step, and its post step.






/** What the post step does differently. What was awaited may belong to the cluster, and need not go. */
const TEARDOWN = {
    mode: 'delete-wait',
    uninstall: 'true',
    teardown: '',
    'wait-for': '',
    expect: '',
    rules: '',
    repair: '',
};
function stepOptions() {
    const options = (0,_options_read_js__WEBPACK_IMPORTED_MODULE_2__/* .readOptions */ .T)(_github_step_js__WEBPACK_IMPORTED_MODULE_4__/* .getInput */ .V4);
    if (options.teardown)
        (0,_github_step_js__WEBPACK_IMPORTED_MODULE_4__/* .planPostStep */ .Ew)('teardown');
    return options;
}
async function gate(read) {
    const progress = new _report_progress_js__WEBPACK_IMPORTED_MODULE_3__/* .ProgressLog */ .q();
    const { report, options } = await (0,_modes_run_js__WEBPACK_IMPORTED_MODULE_1__/* .run */ .e)(read, {
        env: process.env,
        startedAt: Date.now(),
        cancelled: (0,_modes_process_js__WEBPACK_IMPORTED_MODULE_5__/* .cancellation */ .W)(),
        onProgress: (update) => progress.lines(update).forEach(_github_step_js__WEBPACK_IMPORTED_MODULE_4__/* .log */ .Rm),
    });
    await (0,_github_publish_js__WEBPACK_IMPORTED_MODULE_0__/* .publish */ .m)(report, options, process.env);
}
if (!(0,_github_step_js__WEBPACK_IMPORTED_MODULE_4__/* .plannedPostStep */ .Zs)()) {
    (0,_github_step_js__WEBPACK_IMPORTED_MODULE_4__/* .planPostStep */ .Ew)('nothing');
    await gate(stepOptions);
}
else if ((0,_github_step_js__WEBPACK_IMPORTED_MODULE_4__/* .plannedPostStep */ .Zs)() === 'teardown') {
    await gate(() => (0,_options_read_js__WEBPACK_IMPORTED_MODULE_2__/* .readOptions */ .T)((name) => TEARDOWN[name] ?? (0,_github_step_js__WEBPACK_IMPORTED_MODULE_4__/* .getInput */ .V4)(name)));
}
(0,_modes_process_js__WEBPACK_IMPORTED_MODULE_5__/* .exit */ .N)();

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 6644:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Am: () => (/* binding */ unique),
/* harmony export */   Bj: () => (/* binding */ memoize),
/* harmony export */   Wo: () => (/* binding */ isPresent),
/* harmony export */   pD: () => (/* binding */ uniqueBy)
/* harmony export */ });
/** Map.groupBy, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
const unique = (items) => [...new Set(items)];
/** The first item for each key. */
const uniqueBy = (items, keyOf) => [...groupBy(items, keyOf).values()].map(([first]) => first);
const isPresent = (value) => value !== undefined && value !== null;
/** Remembers a pure function's result for as long as its argument lives. */
function memoize(compute) {
    const results = new WeakMap();
    return (argument) => {
        if (!results.has(argument))
            results.set(argument, compute(argument));
        return results.get(argument);
    };
}


/***/ }),

/***/ 6681:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $5: () => (/* binding */ fieldsAt),
/* harmony export */   $6: () => (/* binding */ textAt),
/* harmony export */   Ce: () => (/* binding */ isFields),
/* harmony export */   gT: () => (/* binding */ listAt),
/* harmony export */   kp: () => (/* binding */ stringsAt),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   rO: () => (/* binding */ dig),
/* harmony export */   tk: () => (/* binding */ numberAt)
/* harmony export */ });
// Safe steps through data whose shape nobody has checked: manifests, records and custom resources.
const isFields = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
function dig(value, ...path) {
    return path.reduce((at, key) => (isFields(at) && Object.hasOwn(at, key) ? at[key] : undefined), value);
}
function textAt(value, ...path) {
    const found = dig(value, ...path);
    return typeof found === 'string' && found !== '' ? found : undefined;
}
function numberAt(value, ...path) {
    const found = dig(value, ...path);
    return typeof found === 'number' ? found : undefined;
}
function listAt(value, ...path) {
    const found = dig(value, ...path);
    return Array.isArray(found) ? found : [];
}
function fieldsAt(value, ...path) {
    const found = dig(value, ...path);
    return isFields(found) ? found : {};
}
/** The entries of a map that are strings, as in labels. */
function stringsAt(value, ...path) {
    const entries = Object.entries(fieldsAt(value, ...path));
    return Object.fromEntries(entries.filter((entry) => typeof entry[1] === 'string'));
}
/** JSON.parse quotes its input when it fails, and the input may be a secret. */
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 522:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   F0: () => (/* binding */ ReplicationController),
/* harmony export */   Gu: () => (/* binding */ Ingress),
/* harmony export */   Jh: () => (/* binding */ Event),
/* harmony export */   KD: () => (/* binding */ StorageClass),
/* harmony export */   RB: () => (/* binding */ NetworkPolicy),
/* harmony export */   Rs: () => (/* binding */ Endpoints),
/* harmony export */   Sn: () => (/* binding */ Deployment),
/* harmony export */   T0: () => (/* binding */ HorizontalPodAutoscaler),
/* harmony export */   VQ: () => (/* binding */ ValidatingWebhookConfiguration),
/* harmony export */   VR: () => (/* binding */ ServiceAccount),
/* harmony export */   Vf: () => (/* binding */ StatefulSet),
/* harmony export */   Wn: () => (/* binding */ APIService),
/* harmony export */   _O: () => (/* binding */ Job),
/* harmony export */   d4: () => (/* binding */ MutatingWebhookConfiguration),
/* harmony export */   g$: () => (/* binding */ Namespace),
/* harmony export */   iG: () => (/* binding */ PodDisruptionBudget),
/* harmony export */   id: () => (/* binding */ PersistentVolumeClaim),
/* harmony export */   kl: () => (/* binding */ Service),
/* harmony export */   lZ: () => (/* binding */ CustomResourceDefinition),
/* harmony export */   np: () => (/* binding */ ReplicaSet),
/* harmony export */   qi: () => (/* binding */ isBuiltIn),
/* harmony export */   rS: () => (/* binding */ DaemonSet),
/* harmony export */   uL: () => (/* binding */ EndpointSlice),
/* harmony export */   w9: () => (/* binding */ Pod),
/* harmony export */   yK: () => (/* binding */ CronJob),
/* harmony export */   zh: () => (/* binding */ Secret),
/* harmony export */   zk: () => (/* binding */ ConfigMap)
/* harmony export */ });
const ConfigMap = { group: '', kind: 'ConfigMap' };
const Endpoints = { group: '', kind: 'Endpoints' };
const Event = { group: '', kind: 'Event' };
const Namespace = { group: '', kind: 'Namespace' };
const PersistentVolumeClaim = { group: '', kind: 'PersistentVolumeClaim' };
const Pod = { group: '', kind: 'Pod' };
const ReplicationController = { group: '', kind: 'ReplicationController' };
const Secret = { group: '', kind: 'Secret' };
const Service = { group: '', kind: 'Service' };
const ServiceAccount = { group: '', kind: 'ServiceAccount' };
const MutatingWebhookConfiguration = {
    group: 'admissionregistration.k8s.io',
    kind: 'MutatingWebhookConfiguration',
};
const ValidatingWebhookConfiguration = {
    group: 'admissionregistration.k8s.io',
    kind: 'ValidatingWebhookConfiguration',
};
const CustomResourceDefinition = {
    group: 'apiextensions.k8s.io',
    kind: 'CustomResourceDefinition',
};
const APIService = { group: 'apiregistration.k8s.io', kind: 'APIService' };
const DaemonSet = { group: 'apps', kind: 'DaemonSet' };
const Deployment = { group: 'apps', kind: 'Deployment' };
const ReplicaSet = { group: 'apps', kind: 'ReplicaSet' };
const StatefulSet = { group: 'apps', kind: 'StatefulSet' };
const HorizontalPodAutoscaler = {
    group: 'autoscaling',
    kind: 'HorizontalPodAutoscaler',
};
const CronJob = { group: 'batch', kind: 'CronJob' };
const Job = { group: 'batch', kind: 'Job' };
const EndpointSlice = { group: 'discovery.k8s.io', kind: 'EndpointSlice' };
const Ingress = { group: 'networking.k8s.io', kind: 'Ingress' };
const NetworkPolicy = { group: 'networking.k8s.io', kind: 'NetworkPolicy' };
const PodDisruptionBudget = { group: 'policy', kind: 'PodDisruptionBudget' };
const StorageClass = { group: 'storage.k8s.io', kind: 'StorageClass' };
const BUILT_IN_GROUP = /^(|apps|autoscaling|batch|extensions|policy|(admissionregistration|apiextensions|apiregistration|certificates|coordination|discovery|events|flowcontrol\.apiserver|networking|node|rbac\.authorization|resource|scheduling|storage)\.k8s\.io)$/;
const isBuiltIn = ({ group }) => BUILT_IN_GROUP.test(group);


/***/ }),

/***/ 7278:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   CT: () => (/* binding */ createdAt),
/* harmony export */   G: () => (/* binding */ holding),
/* harmony export */   H8: () => (/* binding */ refOf),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   N6: () => (/* binding */ namespaceOf),
/* harmony export */   Nc: () => (/* binding */ sameKind),
/* harmony export */   Nk: () => (/* binding */ metadataOf),
/* harmony export */   Np: () => (/* binding */ splitApiVersion),
/* harmony export */   VF: () => (/* binding */ isKind),
/* harmony export */   XF: () => (/* binding */ refKey),
/* harmony export */   _V: () => (/* binding */ kindKey),
/* harmony export */   ce: () => (/* binding */ kubectlDelete),
/* harmony export */   fJ: () => (/* binding */ joinApiVersion),
/* harmony export */   fy: () => (/* binding */ isTerminating),
/* harmony export */   rI: () => (/* binding */ conditionOf)
/* harmony export */ });
/* harmony import */ var _text_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9495);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(1670);
/* harmony import */ var _data_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6681);



/** Where the kinds of the `extensions` group live now. */
const MOVED_FROM_EXTENSIONS = new Map([
    ['Deployment', 'apps'],
    ['DaemonSet', 'apps'],
    ['ReplicaSet', 'apps'],
    ['Ingress', 'networking.k8s.io'],
    ['NetworkPolicy', 'networking.k8s.io'],
    ['PodSecurityPolicy', 'policy'],
]);
function splitApiVersion(apiVersion) {
    const slash = apiVersion.indexOf('/');
    return { group: apiVersion.slice(0, Math.max(slash, 0)), version: apiVersion.slice(slash + 1) };
}
const joinApiVersion = ({ group, version }) => group ? `${group}/${version}` : version;
function kindOf({ apiVersion, kind }) {
    const { group, version } = splitApiVersion(apiVersion);
    const moved = group === 'extensions' && MOVED_FROM_EXTENSIONS.get(kind);
    return moved ? { group: moved, kind } : { group, kind, version };
}
/** `Deployment.apps`, `Pod` */
const kindKey = ({ group, kind }) => (group ? `${kind}.${group}` : kind);
const sameKind = (a, b) => a.kind === b.kind && a.group === b.group;
const isKind = (object, kind) => object.kind === kind.kind && kindOf(object).group === kind.group;
const metadataOf = ({ group, kind }) => ({ group, kind, metadataOnly: true });
const namespaceOf = (object) => object.metadata.namespace ?? '';
function refOf(object) {
    return { group: kindOf(object).group, kind: object.kind, namespace: namespaceOf(object), name: object.metadata.name };
}
const refKey = (ref) => `${kindKey(ref)}/${ref.namespace}/${ref.name}`;
const createdAt = (object) => (0,_text_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .nR)(object.metadata.creationTimestamp) ?? 0;
const isTerminating = (object) => Boolean(object.metadata.deletionTimestamp);
function conditionOf(object, type) {
    return (0,_data_js__WEBPACK_IMPORTED_MODULE_1__/* .listAt */ .gT)(object, 'status', 'conditions').find((item) => (0,_data_js__WEBPACK_IMPORTED_MODULE_1__/* .textAt */ .$6)(item, 'type') === type);
}
/** The condition, if it holds. */
function holding(object, type) {
    const condition = conditionOf(object, type);
    return condition?.status === 'True' ? condition : undefined;
}
function kubectlDelete(ref, ...flags) {
    const scope = ref.namespace ? ['-n', ref.namespace] : [];
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shellLine */ .Tg)('kubectl', 'delete', kindKey(ref).toLowerCase(), ref.name, ...scope, ...flags);
}


/***/ }),

/***/ 709:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   P2: () => (/* binding */ mapReading),
/* harmony export */   Q7: () => (/* binding */ all),
/* harmony export */   WQ: () => (/* binding */ whole),
/* harmony export */   lE: () => (/* binding */ isPermanent),
/* harmony export */   w3: () => (/* binding */ unlessForbidden),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var _kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(522);
/* harmony import */ var _object_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(7278);


const isPermanent = (problem) => problem.type !== 'transient';
/** All the values, or the first problem. Reading everything before looking lets it be fetched together. */
function all(readings) {
    const problem = readings.find((reading) => reading.problem)?.problem;
    return problem ? { problem } : { value: readings.map((reading) => reading.value) };
}
function mapReading(reading, change) {
    return reading.problem ? reading : { value: change(reading.value) };
}
/** For what is good to know but not needed: a refusal counts as `fallback`, while a failure stays a problem. */
function unlessForbidden(reading, fallback) {
    return reading.problem?.type === 'forbidden' ? { value: fallback } : reading;
}
/** Where an object of a manifest lives. A cluster-scoped one may name a namespace, which the server ignores. */
function locate(snapshot, declared, defaultNamespace) {
    const kind = (0,_object_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(declared);
    const namespaced = snapshot.resource(kind).value?.namespaced ?? true;
    const namespace = namespaced ? declared.metadata.namespace || defaultNamespace : '';
    return { group: kind.group, kind: kind.kind, namespace, name: declared.metadata.name };
}
/** The object with its contents: of a Secret, a snapshot holds only the metadata. */
const whole = (snapshot, object) => (0,_object_js__WEBPACK_IMPORTED_MODULE_1__/* .isKind */ .VF)(object, _kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .Secret */ .zh) ? snapshot.body(object) : { value: object };


/***/ }),

/***/ 1497:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ exit),
/* harmony export */   W: () => (/* binding */ cancellation)
/* harmony export */ });
// What both entry points ask of the process that they run in.
/** Aborts on Ctrl-C or when a runner cancels the step, which then has a few seconds to say what it knows. */
function cancellation() {
    const controller = new AbortController();
    for (const signal of ['SIGINT', 'SIGTERM'])
        process.once(signal, () => controller.abort());
    return controller.signal;
}
/** Ends once the output is written. A name lookup or a stalled proxy's tunnel cannot be aborted, and must not keep the run alive. */
function exit() {
    process.stderr.write('', () => process.stdout.write('', () => process.exit()));
}


/***/ }),

/***/ 2928:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  e: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./src/model/collections.ts
var model_collections = __nccwpck_require__(6644);
// EXTERNAL MODULE: ./src/text/duration.ts
var duration = __nccwpck_require__(9495);
// EXTERNAL MODULE: ./src/text/words.ts
var words = __nccwpck_require__(1670);
// EXTERNAL MODULE: ./src/report/assessment.ts
var report_assessment = __nccwpck_require__(582);
// EXTERNAL MODULE: ./src/text/redact.ts
var text_redact = __nccwpck_require__(3326);
// EXTERNAL MODULE: ./src/report/outline.ts
var outline = __nccwpck_require__(2596);
// EXTERNAL MODULE: ./src/report/report.ts
var report = __nccwpck_require__(8850);
;// CONCATENATED MODULE: ./src/report/build.ts







const LEVELS = ['error', 'warning', 'notice'];
const MAX_MESSAGE = 1500;
const MAX_LOG_LINE = 500;
/** The one way from what a mode found to what anybody sees, so that nothing gets round redaction. */
function buildReport(assessment, run) {
    const { releases, outcome } = assessment;
    const redactor = (0,text_redact/* createRedactor */.lY)(assessment.secrets);
    const findings = assessment.findings
        .toSorted((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level) || a.rank - b.rank)
        .map((finding) => redactFinding(finding, redactor));
    const objects = assessment.objects.map((object) => ({ ...object, reason: sentence(object.reason, redactor) }));
    const result = outcome === 'wait' ? 'timeout' : outcome;
    const elapsed = run.endedAt - run.startedAt;
    const cause = (0,outline/* entriesOf */.M)({ findings, releases })[0]?.title;
    const stopped = result === 'timeout' && `${run.cancelled ? 'Cancelled' : 'Timed out'} after ${(0,duration/* formatDuration */.a3)(elapsed)}`;
    return {
        version: 1,
        mode: run.mode,
        result,
        reason: (0,words/* clip */.$Q)((0,words/* oneLine */.TN)((0,text_redact/* printable */.g$)(result === 'pass' ? assessment.success : (0,words/* chain */.cy)(stopped, cause))), 600),
        startedAt: new Date(run.startedAt).toISOString(),
        seconds: Math.round(elapsed / 100) / (duration/* SECOND */.Z2 / 100),
        context: run.context,
        releases,
        findings,
        objects,
        notReady: result === 'pass' ? [] : notReady(objects, findings),
    };
}
/** For a run that ended before it could look at anything. */
function errorAssessment(message) {
    const findings = [{ ...report/* NO_SUBJECT */.Zg, level: 'error', rank: report_assessment/* RANK */.Vz.access, message }];
    return { outcome: 'error', success: '', releases: [], objects: [], findings, secrets: [] };
}
// Clipping comes after redaction: half a secret would no longer be recognised.
const sentence = (text, redactor) => (0,words/* clip */.$Q)((0,words/* oneLine */.TN)(redactor(text)), MAX_MESSAGE);
function redactFinding({ level, message, details, log, fix, snippet, source, ...subject }, redactor) {
    return {
        level,
        ...(0,report/* subjectOf */.et)(subject.release, subject),
        message: sentence(message, redactor),
        details: details?.length ? details.map((detail) => sentence(detail, redactor)) : undefined,
        log: log?.map((line) => (0,words/* clip */.$Q)(redactor(line).trimEnd().replaceAll('\n', ' '), MAX_LOG_LINE)),
        // These two are our own words and the names of objects. Masking a name would only spoil the command.
        fix: fix && (0,words/* oneLine */.TN)((0,text_redact/* printable */.g$)(fix)),
        snippet: snippet && (0,text_redact/* printable */.g$)(snippet),
        source,
    };
}
function notReady(objects, findings) {
    const errors = findings.filter(({ level, kind }) => level === 'error' && kind);
    const order = new Map((0,model_collections/* uniqueBy */.pD)(errors, report/* subjectKey */.ow).map((finding, index) => [(0,report/* subjectKey */.ow)(finding), index]));
    const entries = [
        ...objects
            .filter(({ blocking }) => blocking)
            .map((o) => ({ ...(0,report/* subjectOf */.et)(o.release, o), state: o.state, reason: o.reason })),
        ...errors.map((finding) => ({ ...(0,report/* subjectOf */.et)(finding.release, finding), state: 'failed', reason: finding.message })),
    ];
    const position = (entry) => order.get((0,report/* subjectKey */.ow)(entry)) ?? order.size;
    return (0,model_collections/* uniqueBy */.pD)(entries, report/* subjectKey */.ow).sort((a, b) => position(a) - position(b));
}

// EXTERNAL MODULE: ./src/text/errors.ts
var errors = __nccwpck_require__(108);
;// CONCATENATED MODULE: external "node:timers/promises"
const promises_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers/promises");
;// CONCATENATED MODULE: ./src/cluster/limiter.ts
/** Runs at most so many tasks at once, in order of arrival. */
class Limiter {
    free;
    #waiting = [];
    constructor(free) {
        this.free = free;
    }
    async run(task) {
        if (this.free > 0)
            this.free--;
        else
            await new Promise((start) => this.#waiting.push(start));
        try {
            return await task();
        }
        finally {
            const next = this.#waiting.shift();
            if (next)
                next();
            else
                this.free++;
        }
    }
}

// EXTERNAL MODULE: ./src/model/data.ts
var data = __nccwpck_require__(6681);
// EXTERNAL MODULE: ./src/model/object.ts
var model_object = __nccwpck_require__(7278);
// EXTERNAL MODULE: ./src/model/snapshot.ts
var model_snapshot = __nccwpck_require__(709);
;// CONCATENATED MODULE: ./src/cluster/api.ts
// The API's conventions for reading: paths, paging and metadata-only answers.



const PAGE = 500;
/** Stands for an answer that has been asked for and is not here yet. */
const NOT_YET = { problem: { type: 'transient', message: 'not read yet' } };
function requestFor(verb, { resource, namespace, metadataOnly }, name) {
    const { group, plural } = resource;
    const scope = namespace ? ['namespaces', namespace] : [];
    const rest = [...scope, plural, ...(name ? [name] : [])].map(encodeURIComponent).join('/');
    const as = verb === 'list' ? 'PartialObjectMetadataList' : 'PartialObjectMetadata';
    return {
        path: `${group ? '/apis' : '/api'}/${(0,model_object/* joinApiVersion */.fJ)(resource)}/${rest}`,
        access: { verb, group, resource: plural, namespace, name },
        accept: metadataOnly ? `application/json;as=${as};g=meta.k8s.io;v=v1,application/json` : 'application/json',
    };
}
const hasName = (value) => (0,data/* textAt */.$6)(value, 'metadata', 'name') !== undefined;
const isList = (value) => (0,data/* textAt */.$6)(value, 'kind')?.endsWith('List') === true && (0,data/* dig */.rO)(value, 'items') !== undefined;
/** The items of a list carry no kind, and metadata-only answers carry the wrong one. */
const typed = (object, resource) => Object.assign(object, { apiVersion: (0,model_object/* joinApiVersion */.fJ)(resource), kind: resource.kind });
async function listAll(client, scope, query) {
    const items = [];
    let next = { limit: PAGE, ...query };
    for (;;) {
        const page = await client.json({ ...requestFor('list', scope), query: next }, isList);
        if (page.problem?.status === 410 && next.continue) {
            // The token expired between pages. Like client-go's pager, start again and take everything at once.
            items.length = 0;
            next = { ...query, limit: undefined };
            continue;
        }
        if (page.problem)
            return page;
        for (const item of page.value.items ?? [])
            items.push(typed(item, scope.resource));
        const token = (0,data/* textAt */.$6)(page.value, 'metadata', 'continue');
        if (!token)
            return { value: { items, resourceVersion: (0,data/* textAt */.$6)(page.value, 'metadata', 'resourceVersion') } };
        next = { ...next, resourceVersion: undefined, continue: token };
    }
}
async function getOne(client, scope, name) {
    const reading = await client.json(requestFor('get', scope, name), hasName);
    // A proxy's 404 says nothing about the object. The API server's names it.
    if (reading.problem?.status === 404 && reading.problem.message.includes(`"${name}" not found`)) {
        return { value: undefined };
    }
    return (0,model_snapshot/* mapReading */.P2)(reading, (object) => typed(object, scope.resource));
}
const escapeField = (value) => value.replace(/[\\,=]/g, '\\$&');

;// CONCATENATED MODULE: ./src/cluster/writes.ts
// The only requests that change anything.



/** Deletes exactly the object that was judged: if it has changed or been replaced since, the answer is 409. */
function deleteObject(client, snapshot, object) {
    const { uid, resourceVersion } = object.metadata;
    const body = {
        apiVersion: 'v1',
        kind: 'DeleteOptions',
        propagationPolicy: 'Background',
        preconditions: { uid, resourceVersion },
    };
    return write(client, snapshot, 'delete', object, { method: 'DELETE', body });
}
/** The object carries its resource version, so if anybody has written it since, the answer is 409. */
function updateObject(client, snapshot, object) {
    return write(client, snapshot, 'update', object, { method: 'PUT', body: object });
}
/** The precondition is also what makes it safe for the client to retry. */
async function write(client, snapshot, verb, object, request) {
    const { value: resource, problem } = snapshot.resource((0,model_object/* kindOf */.I)(object));
    if (!resource)
        return problem;
    const scope = { resource, namespace: (0,model_object/* namespaceOf */.N6)(object), metadataOnly: true };
    return (await client.json({ ...requestFor(verb, scope, object.metadata.name), ...request }, data/* isFields */.Ce)).problem;
}

// EXTERNAL MODULE: ./src/model/kinds.ts
var kinds = __nccwpck_require__(522);
// EXTERNAL MODULE: ./src/text/encoding.ts
var encoding = __nccwpck_require__(8922);
// EXTERNAL MODULE: ./src/helm/manifest.ts
var helm_manifest = __nccwpck_require__(9471);
;// CONCATENATED MODULE: ./src/helm/release.ts






const releaseKey = ({ namespace, name }) => `${namespace}/${name}`;
const isDeleteHook = ({ events }) => events.some((event) => event.endsWith('-delete'));
const isPending = (status) => status.startsWith('pending-');
/** `helm template` prints hooks among the objects. */
function releaseFromManifest(id, manifest) {
    const hooks = manifest
        .filter(({ object }) => (0,helm_manifest/* isHook */.IA)(object))
        .map((hook) => ({
        ...hook,
        events: hook.object.metadata.annotations?.[helm_manifest/* HOOK */.cc]?.split(/\s*,\s*/) ?? [],
        phase: '',
        completedAt: undefined,
    }));
    return { ...id, objects: manifest.filter(({ object }) => !(0,helm_manifest/* isHook */.IA)(object)), hooks };
}
/** The release that Helm's ownership annotations name. */
function annotatedRelease({ metadata: { annotations = {} } }) {
    const name = annotations['meta.helm.sh/release-name'];
    return name ? { name, namespace: annotations['meta.helm.sh/release-namespace'] ?? '' } : undefined;
}
/** The release that owns the object, if that is not `id`. */
function otherOwner(object, id) {
    const owner = annotatedRelease(object);
    return owner && releaseKey(owner) !== releaseKey(id) ? owner : undefined;
}
/** The plain values of a Secret, as declared or live. */
function secretValues(object) {
    if (!(0,model_object/* isKind */.VF)(object, kinds/* Secret */.zh) || (0,data/* textAt */.$6)(object, 'type') === 'helm.sh/release.v1')
        return [];
    const encoded = Object.values((0,data/* stringsAt */.kp)(object, 'data'));
    // The encoded form is listed too, since bytes that are not text do not survive decoding.
    return [...encoded, ...encoded.map(encoding/* fromBase64 */.Ey), ...Object.values((0,data/* fieldsAt */.$5)(object, 'stringData')).map(String)];
}
const declaredSecrets = (0,model_collections/* memoize */.Bj)(({ objects, hooks }) => [...objects, ...hooks].flatMap(({ object }) => secretValues(object)));

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __nccwpck_require__(1421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __nccwpck_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
;// CONCATENATED MODULE: ./src/helm/uninstall.ts






/** Helm has one exit code for everything, so only its words tell what is not worth another attempt. */
const FINAL = /hook|(pre|post)-delete|(job|pod) \S+ failed|not ready|forbidden|unauthorized|denied|no matches for kind|unknown (flag|command)/i;
/** Runs the real `helm uninstall`, so that hooks run. Resolves with what went wrong, if anything did. */
async function uninstall({ release, driver, target, env, timeout, patience, signal, }) {
    const { paths, text } = target.source;
    const scratch = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(), 'helm-gate-'));
    try {
        const inline = (0,external_node_path_.join)(scratch, 'kubeconfig');
        // With neither files nor text, an empty kubeconfig sends Helm to the pod's service account, as it did us.
        if (!paths.length)
            (0,external_node_fs_.writeFileSync)(inline, text ?? '', { mode: 0o600 });
        const context = paths.length || text ? [`--kube-context=${target.context}`] : [];
        const args = [
            'uninstall',
            `--namespace=${release.namespace}`,
            `--timeout=${Math.max(Math.ceil(timeout / duration/* SECOND */.Z2), 1)}s`,
            ...context,
            '--',
            release.name,
        ];
        // These would point Helm at another cluster than the one whose inventory was taken. Debugging prints manifests.
        const inherited = Object.entries(env).filter(([name]) => !/^HELM_(KUBE|DEBUG)/.test(name));
        const variables = {
            ...Object.fromEntries(inherited),
            KUBECONFIG: paths.join(external_node_path_.delimiter) || inline,
            ...(driver && { HELM_DRIVER: driver }),
        };
        return await new Promise((done) => {
            (0,external_node_child_process_.execFile)('helm', args, { env: variables, signal, timeout: patience, killSignal: 'SIGKILL' }, (error, _, stderr) => done(error ? problemOf(error, stderr) : undefined));
        });
    }
    finally {
        (0,external_node_fs_.rmSync)(scratch, { recursive: true, force: true });
    }
}
function problemOf(error, stderr) {
    if ((0,errors/* codeOf */.$N)(error) === 'ENOENT')
        return { type: 'fatal', message: 'helm is not on PATH, and uninstall needs it' };
    if (error.killed ?? (0,errors/* codeOf */.$N)(error) === 'ABORT_ERR') {
        return { type: 'transient', message: 'helm uninstall did not finish in time, and was stopped' };
    }
    const said = /^Error: ([^]*)/m.exec(stderr)?.[1]?.trim() ?? (stderr.trim() || error.message);
    // Somebody else was quicker.
    if (/release: not found$/.test(said))
        return undefined;
    return { type: FINAL.test(said) ? 'fatal' : 'transient', message: `helm uninstall failed: ${said}` };
}

// EXTERNAL MODULE: ./src/text/glob.ts
var glob = __nccwpck_require__(6449);
;// CONCATENATED MODULE: ./src/model/pattern.ts



function matchesObject({ namespace = '*', kind, name }, ref) {
    const spellings = [ref.kind, (0,model_object/* kindKey */._V)(ref)].map((spelling) => spelling.toLowerCase());
    return (spellings.some((spelling) => (0,glob/* matchesGlob */.k)(kind.toLowerCase(), spelling)) &&
        (0,glob/* matchesGlob */.k)(name, ref.name) &&
        (0,glob/* matchesGlob */.k)(namespace, ref.namespace));
}
const isIgnored = (patterns, ref) => patterns.some((pattern) => !pattern.field && matchesObject(pattern, ref));
/** The resource that a user means by a kind, a plural or a short name, as kubectl would take it. None if not served. */
function resolveKind(snapshot, spelled) {
    const catalog = snapshot.catalog();
    if (catalog.problem)
        return catalog;
    const [name = '', ...groupParts] = spelled.toLowerCase().split('.');
    const group = groupParts.join('.');
    const matches = catalog.value.resources.filter((resource) => [resource.kind.toLowerCase(), resource.plural, ...resource.shortNames].includes(name) &&
        (!group || resource.group === group));
    const chosen = matches.find(kinds/* isBuiltIn */.qi) ?? (matches.length === 1 ? matches[0] : undefined);
    if (chosen)
        return { value: chosen };
    if (matches.length) {
        return {
            problem: { type: 'fatal', message: `${spelled} is ambiguous: write one of ${matches.map(model_object/* kindKey */._V).join(', ')}` },
        };
    }
    const down = catalog.value.unavailable.find((api) => api.startsWith(`${group}/`));
    return down
        ? { problem: { type: 'transient', message: `the server of API ${down} is not available` } }
        : { value: undefined };
}

;// CONCATENATED MODULE: ./src/readiness/memory.ts
/** What one look hands to the next. Each look works on a copy, so it can be repeated with no effect. */
class Memory {
    /** The revision being judged, by release. */
    revisions;
    /** The restart count at first sight, for containers that are older than the rollout. */
    restarts;
    /** The causes last seen, by object. */
    evidence;
    #before;
    #since = new Map();
    constructor(previous) {
        this.revisions = new Map(previous?.revisions);
        this.restarts = new Map(previous?.restarts);
        this.evidence = new Map(previous?.evidence);
        this.#before = previous ? previous.#since : new Map();
    }
    /** When the run of looks began in which `fact` held without a break. */
    since(fact, now) {
        const time = this.#before.get(fact) ?? now;
        this.#since.set(fact, time);
        return time;
    }
}

;// CONCATENATED MODULE: ./src/report/problems.ts




/** One finding for each distinct failure, and one for all refusals, with the Role that would end them. */
function problemFindings(problems) {
    const distinct = (0,model_collections/* uniqueBy */.pD)(problems, ({ message }) => message).sort((a, b) => Number((0,model_snapshot/* isPermanent */.lE)(b)) - Number((0,model_snapshot/* isPermanent */.lE)(a)));
    const finding = (message) => ({ ...report/* NO_SUBJECT */.Zg, level: 'error', rank: report_assessment/* RANK */.Vz.access, message });
    const others = distinct.filter(({ access }) => !access).map(({ message }) => finding(message));
    const [refused, ...more] = distinct.filter(({ access }) => access);
    if (!refused)
        return others;
    const snippet = rolesFor(distinct.map(({ access }) => access).filter(model_collections/* isPresent */.Wo));
    const fix = 'Bind this role to the user or service account, or add its rules to the role that it has:';
    return [
        { ...finding(refused.message), details: more.slice(0, 10).map(({ message }) => message), fix, snippet },
        ...others,
    ];
}
function rolesFor(accesses) {
    const roles = [...(0,model_collections/* groupBy */.$z)(accesses, ({ namespace }) => namespace)].map(([namespace, needed]) => [
        'apiVersion: rbac.authorization.k8s.io/v1',
        `kind: ${namespace ? 'Role' : 'ClusterRole'}`,
        `metadata: { name: helm-gate${namespace && `, namespace: ${JSON.stringify(namespace)}`} }`,
        'rules:',
        ...(0,model_collections/* unique */.Am)(needed.map(ruleFor)),
    ]);
    return roles.map((lines) => lines.join('\n')).join('\n---\n');
}
function ruleFor({ verb, group, resource }) {
    const reading = ['get', 'list', 'watch'];
    const verbs = reading.includes(verb) ? reading : [verb];
    return `  - { apiGroups: [${JSON.stringify(group)}], resources: [${resource}], verbs: [${verbs.join(', ')}] }`;
}

;// CONCATENATED MODULE: ./src/model/pods.ts





const POD_CONTROLLERS = ['Deployment', 'StatefulSet', 'DaemonSet', 'ReplicaSet', 'ReplicationController', 'Job'];
/** Whether the object is a pod, or a built-in controller that is expected to have pods now. */
const isWorkload = ({ apiVersion, kind }) => !apiVersion.includes('.') && (kind === 'Pod' || POD_CONTROLLERS.includes(kind));
const podTemplateOf = (object) => (0,data/* dig */.rO)(object, 'spec', 'template') ?? (0,data/* dig */.rO)(object, 'spec', 'jobTemplate', 'spec', 'template');
const isFinished = (pod) => ['Succeeded', 'Failed'].includes(pod.status?.phase ?? '');
const isActive = (pod) => !isFinished(pod) && !(0,model_object/* isTerminating */.fy)(pod);
const isPodReady = (pod) => Boolean((0,model_object/* holding */.G)(pod, 'Ready'));
const claimsOf = (pod) => (pod.spec?.volumes ?? []).flatMap((volume) => volume.ephemeral ? `${pod.metadata.name}-${volume.name}` : (volume.persistentVolumeClaim?.claimName ?? []));
/** In the order in which they start. */
function containersOf(pod) {
    const statuses = [...(pod.status?.initContainerStatuses ?? []), ...(pod.status?.containerStatuses ?? [])];
    const describe = (role, spec) => ({
        role,
        spec,
        status: statuses.find(({ name }) => name === spec.name),
    });
    return [
        ...(pod.spec?.initContainers ?? []).map((c) => describe(c.restartPolicy === 'Always' ? 'sidecar' : 'init container', c)),
        ...(pod.spec?.containers ?? []).map((c) => describe('container', c)),
    ];
}
const controllerOf = ({ metadata }) => metadata.ownerReferences?.find(({ controller }) => controller);
const byController = (0,model_collections/* memoize */.Bj)((objects) => (0,model_collections/* groupBy */.$z)(objects, (o) => controllerOf(o)?.uid));
function children(snapshot, kind, owner, hint) {
    const { uid } = owner.metadata;
    const listed = snapshot.list(kind, (0,model_object/* namespaceOf */.N6)(owner), hint);
    return (0,model_snapshot/* mapReading */.P2)(listed, (objects) => (uid ? (byController(objects).get(uid) ?? []) : []));
}
const selectorLabels = (workload) => (0,data/* stringsAt */.kp)(workload, 'spec', 'selector', ...(workload.kind === 'ReplicationController' ? [] : ['matchLabels']));
const revisionOf = (object) => object.metadata.annotations?.['deployment.kubernetes.io/revision'];
function currentReplicaSet(snapshot, deployment) {
    const owned = children(snapshot, kinds/* ReplicaSet */.np, deployment, selectorLabels(deployment));
    return (0,model_snapshot/* mapReading */.P2)(owned, (sets) => sets.find((set) => revisionOf(set) === revisionOf(deployment)));
}
/** Every pod that a workload controls directly, whatever its revision. */
const ownedPods = (snapshot, workload) => children(snapshot, kinds/* Pod */.w9, workload, selectorLabels(workload));
/** The pods that this rollout answers for: those that it is about to replace are left out. */
function currentPods(snapshot, workload) {
    if ((0,model_object/* isKind */.VF)(workload, kinds/* Pod */.w9))
        return { value: [workload] };
    const owned = ownedPods(snapshot, workload);
    if (!(0,model_object/* isKind */.VF)(workload, kinds/* Deployment */.Sn)) {
        return (0,model_snapshot/* mapReading */.P2)(owned, (pods) => pods.filter((pod) => !isOutdated(pod, workload)));
    }
    const replicaSet = currentReplicaSet(snapshot, workload);
    if (replicaSet.problem)
        return replicaSet;
    return replicaSet.value ? children(snapshot, kinds/* Pod */.w9, replicaSet.value, selectorLabels(workload)) : owned;
}
/** Whether the controller means to replace the pod. */
function isOutdated(pod, workload) {
    const labels = pod.metadata.labels ?? {};
    if ((0,data/* dig */.rO)(workload, 'spec', 'updateStrategy', 'type') === 'OnDelete')
        return false;
    if ((0,model_object/* isKind */.VF)(workload, kinds/* StatefulSet */.Vf)) {
        const ordinal = Number(pod.metadata.name.split('-').at(-1)) - (workload.spec?.ordinals?.start ?? 0);
        const partition = workload.spec?.updateStrategy?.rollingUpdate?.partition ?? 0;
        return ordinal >= partition && labels['controller-revision-hash'] !== workload.status?.updateRevision;
    }
    const generation = workload.metadata.annotations?.['deprecated.daemonset.template.generation'];
    return (0,model_object/* isKind */.VF)(workload, kinds/* DaemonSet */.rS) && generation !== undefined && labels['pod-template-generation'] !== generation;
}

;// CONCATENATED MODULE: ./src/teardown/holds.ts






/** How long after its grace period a pod may take before its node is to blame. */
const NODE_DELAY = 10 * duration/* SECOND */.Z2;
const KNOWN_FINALIZERS = new Map([
    ['foregroundDeletion', 'its dependents go first'],
    ['orphan', 'the garbage collector is releasing its dependents'],
    ['kubernetes.io/pv-protection', 'a claim is still bound to it'],
    ['service.kubernetes.io/load-balancer-cleanup', "the cloud's controller has not removed its load balancer"],
    ['batch.kubernetes.io/job-tracking', 'the Job controller has not counted it'],
    ['customresourcecleanup.apiextensions.k8s.io', 'objects of its kind still exist'],
]);
/** What keeps an object that is being deleted from going. `byFinalizer` marks the holds that may never end. */
function holdOn(object, view) {
    const { finalizers = [], deletionTimestamp, deletionGracePeriodSeconds = 0 } = object.metadata;
    if ((0,model_object/* isKind */.VF)(object, kinds/* Namespace */.g$)) {
        return { reason: (0,words/* chain */.cy)('is terminating', namespaceHolds(object, view)), byFinalizer: true };
    }
    if (deletionGracePeriodSeconds > 0) {
        const left = ((0,duration/* timeOf */.nR)(deletionTimestamp) ?? 0) - view.now;
        const period = `its grace period of ${(0,duration/* formatDuration */.a3)(deletionGracePeriodSeconds * duration/* SECOND */.Z2)}`;
        const reason = left < -NODE_DELAY
            ? `${period} ended ${(0,duration/* formatDuration */.a3)(-left)} ago, and its node has not confirmed that it stopped`
            : `is stopping, with ${(0,duration/* formatDuration */.a3)(left)} left of ${period}`;
        return { reason, byFinalizer: false };
    }
    if (!finalizers.length)
        return { reason: 'is being deleted', byFinalizer: false };
    const explained = finalizers.map((finalizer) => {
        const why = explain(finalizer, object, view);
        return why ? `${finalizer} (${why})` : finalizer;
    });
    return {
        reason: `is held by the finalizer ${explained.join(', and by ')}`,
        byFinalizer: finalizers.some((name) => name !== 'foregroundDeletion'),
    };
}
function explain(finalizer, object, { snapshot }) {
    if (finalizer === 'kubernetes.io/pvc-protection') {
        const users = snapshot
            .list(kinds/* Pod */.w9, (0,model_object/* namespaceOf */.N6)(object))
            .value?.filter((pod) => !isFinished(pod) && claimsOf(pod).includes(object.metadata.name));
        return users?.length ? `pod ${(0,words/* some */.zN)(users.map(({ metadata }) => metadata.name))} still uses it` : undefined;
    }
    const setter = object.metadata.managedFields?.find(({ fieldsV1 }) => (0,data/* dig */.rO)(fieldsV1, 'f:metadata', 'f:finalizers', `v:${JSON.stringify(finalizer)}`));
    return KNOWN_FINALIZERS.get(finalizer) ?? (setter && `set by ${setter.manager}`);
}
function namespaceHolds({ metadata }, { snapshot }) {
    const conditions = snapshot.get(kinds/* Namespace */.g$, '', metadata.name).value?.status?.conditions ?? [];
    const finalizers = (metadata.finalizers ?? []).map((finalizer) => `finalizer ${finalizer}`);
    return [...conditions.filter(({ status }) => status === 'True').map(({ message }) => message), ...finalizers].join('; ');
}

// EXTERNAL MODULE: ./src/helm/record.ts
var record = __nccwpck_require__(9803);
;// CONCATENATED MODULE: ./src/helm/history.ts







const STORAGE = { secret: (0,model_object/* metadataOf */.Nk)(kinds/* Secret */.zh), configmap: (0,model_object/* metadataOf */.Nk)(kinds/* ConfigMap */.zk) };
const isRecord = ({ metadata }) => metadata.labels?.owner === 'helm' && metadata.name.startsWith('sh.helm.release.v1.');
const isPattern = ({ namespace, name }) => (0,glob/* isGlob */.f)(namespace) || (0,glob/* isGlob */.f)(name);
const matchesRelease = (pattern, id) => (0,glob/* matchesGlob */.k)(pattern.namespace, id.namespace) && (0,glob/* matchesGlob */.k)(pattern.name, id.name);
/** The releases that match, from metadata alone. `preferred` is looked in first, and must be readable. */
function findHistories(snapshot, pattern, preferred) {
    const first = storedIn(snapshot, pattern, preferred);
    if (first.problem?.type === 'transient' || first.problem?.type === 'fatal')
        return first;
    if (first.value?.length && !isPattern(pattern))
        return first;
    const second = (0,model_snapshot/* unlessForbidden */.w3)(storedIn(snapshot, pattern, preferred === 'secret' ? 'configmap' : 'secret'), []);
    if (second.problem)
        return second;
    // A release that is named can be found without the refused list. All that match a pattern cannot.
    if (first.problem)
        return second.value.length && !isPattern(pattern) ? second : first;
    const known = new Set(first.value.map(releaseKey));
    return { value: [...first.value, ...second.value.filter((history) => !known.has(releaseKey(history)))] };
}
function storedIn(snapshot, pattern, driver) {
    const labels = { owner: 'helm', ...(!(0,glob/* isGlob */.f)(pattern.name) && { name: pattern.name }) };
    const listed = snapshot.list(STORAGE[driver], (0,glob/* isGlob */.f)(pattern.namespace) ? '' : pattern.namespace, labels);
    return (0,model_snapshot/* mapReading */.P2)(listed, (objects) => {
        const idOf = (record) => ({ namespace: (0,model_object/* namespaceOf */.N6)(record), name: record.metadata.labels?.name ?? '' });
        const records = objects.filter((object) => isRecord(object) && matchesRelease(pattern, idOf(object)));
        const revisions = records.map(toRevision).sort((a, b) => b.number - a.number);
        return [...(0,model_collections/* groupBy */.$z)(revisions, ({ stored }) => releaseKey(idOf(stored))).values()]
            .map((group) => ({ ...idOf(group[0].stored), driver, revisions: group }))
            .sort((a, b) => releaseKey(a).localeCompare(releaseKey(b)));
    });
}
const toRevision = (stored) => ({
    number: Number(/\d+$/.exec(stored.metadata.name)?.[0] ?? 0),
    status: stored.metadata.labels?.status ?? '',
    stored,
});
function readRevision(snapshot, { stored }) {
    const body = snapshot.body(stored);
    return body.problem ? body : (0,record/* decodeRecord */.e)(body.value);
}
/** Why it cannot be ruled out that a matching record exists, if it cannot: one of the two drivers' kinds is unreadable. */
const recordsAreHidden = (snapshot, pattern) => (0,model_snapshot/* all */.Q7)([storedIn(snapshot, pattern, 'secret'), storedIn(snapshot, pattern, 'configmap')]).problem;

;// CONCATENATED MODULE: ./src/helm/inventory.ts









/** Helm honours the annotation whatever its value. */
const hasKeepPolicy = ({ metadata }) => metadata.annotations?.['helm.sh/resource-policy'] !== undefined;
const emptyInventory = ({ namespace, name }) => ({
    namespace,
    name,
    entries: [],
    claims: [],
    uids: [],
});
function inventoryOf(snapshot, release) {
    const { namespace, record } = release;
    const entry = (object, source) => ({
        ...(0,model_snapshot/* locate */.x5)(snapshot, object, namespace),
        source,
        kept: hasKeepPolicy(object),
    });
    return {
        ...emptyInventory(release),
        deployedAt: record?.deployedAt,
        entries: [
            ...release.objects.map(({ object }) => entry(object, 'manifest')),
            ...release.hooks.map((hook) => ({ ...entry(hook.object, 'hook'), ranUntil: record && lastRunEnd(hook, record) })),
            ...(record ? crdsOf(record) : []).map((object) => entry(object, 'crds')),
        ],
        claims: release.objects.flatMap(({ object }) => claimPatternsOf(object, object.metadata.namespace || namespace)),
    };
}
function claimPatternsOf(set, namespace) {
    if (!(0,model_object/* isKind */.VF)(set, kinds/* StatefulSet */.Vf))
        return [];
    return (0,data/* listAt */.gT)(set, 'spec', 'volumeClaimTemplates').map((template) => ({
        namespace,
        prefix: `${(0,data/* textAt */.$6)(template, 'metadata', 'name')}-${set.metadata.name}-`,
        labels: (0,data/* stringsAt */.kp)(set, 'spec', 'selector', 'matchLabels'),
        kept: hasKeepPolicy(set),
    }));
}
/** Hooks carry no ownership annotations, so when one ran is the only proof of whose it is. On the server's clock. */
function lastRunEnd(hook, { storedAt, deployedAt }) {
    const { phase, completedAt } = hook;
    if (phase === 'Running' || isDeleteHook(hook))
        return undefined;
    if (!completedAt)
        return 0;
    // The record's two timestamps show how far Helm's clock is off. The server's is rounded down to a second.
    const offset = storedAt - deployedAt;
    return completedAt + (offset < -duration/* SECOND */.Z2 ? offset + duration/* SECOND */.Z2 : Math.max(offset, 0));
}
const crdsOf = (0,model_collections/* memoize */.Bj)(({ crdFiles }) => crdFiles.flatMap((file) => {
    try {
        return (0,helm_manifest/* parseManifest */.Ng)((0,encoding/* fromBase64 */.Ey)(file), 'crds/').map(({ object }) => object);
    }
    catch {
        // With --skip-crds, Helm never read it either. These are only ever reported.
        return [];
    }
}));
/** What only the older one has becomes history. */
function mergeInventories(newer, older) {
    const earlier = new Map(older.entries.map((entry) => [(0,model_object/* refKey */.XF)(entry), entry]));
    const ranUntil = ({ ranUntil: last, ...ref }) => last === undefined ? last : Math.max(last, earlier.get((0,model_object/* refKey */.XF)(ref))?.ranUntil ?? 0);
    const entries = [
        ...newer.entries.map((entry) => ({ ...entry, ranUntil: ranUntil(entry) })),
        ...older.entries.map((entry) => (entry.source === 'manifest' ? { ...entry, source: 'history' } : entry)),
    ];
    return {
        ...newer,
        entries: (0,model_collections/* uniqueBy */.pD)(entries, model_object/* refKey */.XF),
        claims: (0,model_collections/* uniqueBy */.pD)([...newer.claims, ...older.claims], ({ namespace, prefix, labels }) => JSON.stringify([namespace, prefix, labels])),
        uids: (0,model_collections/* unique */.Am)([...newer.uids, ...older.uids]),
    };
}

;// CONCATENATED MODULE: ./src/teardown/part.ts
const NOTHING_TO_DO = { state: 'done', objects: [], findings: [], problems: [], writes: [] };

;// CONCATENATED MODULE: ./src/teardown/search.ts


/** Kinds that never hold anything up, and that only mirror other objects. */
const isWorthSearching = ({ kind, verbs }) => verbs.includes('list') && verbs.includes('delete') && !['Event', 'Endpoints', 'Node'].includes(kind);
function search(snapshot, places) {
    const catalog = snapshot.catalog();
    if (catalog.problem)
        return { objects: [], problems: [catalog.problem], unsearched: [] };
    const resources = catalog.value.resources.filter(isWorthSearching);
    const lists = places.flatMap(({ namespaced, namespace, hint }) => resources
        .filter((resource) => resource.namespaced === namespaced)
        .map((resource) => ({
        name: namespace ? resource.plural : 'anything outside the namespace',
        ...snapshot.list((0,model_object/* metadataOf */.Nk)(resource), namespace, hint),
    })));
    const refused = lists.filter(({ problem }) => problem && problem.type !== 'transient');
    return {
        objects: lists.flatMap(({ value = [] }) => value),
        problems: lists.flatMap(({ problem }) => (problem?.type === 'transient' ? problem : [])),
        unsearched: (0,model_collections/* unique */.Am)([
            ...catalog.value.unavailable.map((api) => `the unavailable API ${api}`),
            ...refused.map(({ name }) => name),
        ]),
    };
}
/** The metadata of everything in one namespace. */
const searchNamespace = (snapshot, namespace) => search(snapshot, [{ namespaced: true, namespace }]);
/** The metadata of everything that could be the release's. `namespaces` are those in which it is known to have objects. */
function searchFor(snapshot, inventory, namespaces) {
    return search(snapshot, [
        ...(0,model_collections/* unique */.Am)([inventory.namespace, ...namespaces])
            .filter(Boolean)
            .map((namespace) => ({ namespaced: true, namespace })),
        { namespaced: false, namespace: '' },
        // Annotations cannot be selected on, but Helm sets this label wherever it sets them.
        ...(inventory.entries.length
            ? []
            : [{ namespaced: true, namespace: '', hint: { 'app.kubernetes.io/managed-by': 'Helm' } }]),
    ]);
}

;// CONCATENATED MODULE: ./src/teardown/namespace.ts










/** Deletes a namespace whose `releases` have gone, unless that would take along anything that is meant to stay. */
function judgeNamespace(name, releases, bench) {
    const subject = { release: releases[0]?.doomed.inventory.name ?? '', kind: 'Namespace', namespace: '', name };
    const part = (state, shown, reason) => ({
        ...NOTHING_TO_DO,
        state,
        objects: [{ ...subject, state: shown, reason, blocking: state !== 'done' }],
        findings: reason
            ? [{ ...subject, level: state === 'done' ? 'notice' : 'error', rank: report_assessment/* RANK */.Vz.cause, message: reason }]
            : [],
    });
    const troubled = (problem) => ({
        ...NOTHING_TO_DO,
        state: (0,model_snapshot/* isPermanent */.lE)(problem) ? 'failed' : 'working',
        problems: [problem],
    });
    if (name === 'default' || name.startsWith('kube-')) {
        return part('failed', 'kept', 'is not deleted: it belongs to Kubernetes itself');
    }
    const { value: namespace, problem } = bench.snapshot.get(kinds/* Namespace */.g$, '', name);
    if (problem)
        return troubled(problem);
    if (!namespace)
        return part('done', 'gone', '');
    if ((0,model_object/* isTerminating */.fy)(namespace))
        return part('working', 'terminating', holdOn(namespace, bench).reason);
    const refusal = bench.work.refusals.get(namespace.metadata.uid ?? '');
    if (refusal)
        return troubled(refusal);
    const objection = objectionTo(namespace, releases, bench);
    if (objection.problem)
        return troubled(objection.problem);
    if (objection.value)
        return part('failed', 'kept', `is not deleted: ${objection.value}`);
    if (bench.policy.dryRun)
        return part('done', 'would go', 'would be deleted, with all that is still in it');
    return { ...part('working', 'present', 'is about to be deleted'), writes: [{ delete: namespace }] };
}
function objectionTo(namespace, releases, { snapshot, policy }) {
    const { name } = namespace.metadata;
    const everyRelease = { namespace: name, name: '*' };
    const histories = findHistories(snapshot, everyRelease, policy.driver);
    const contents = searchNamespace(snapshot, name);
    const problem = histories.problem ?? recordsAreHidden(snapshot, everyRelease) ?? contents.problems[0];
    if (problem)
        return { problem };
    const ours = new Set(releases.map(({ doomed }) => releaseKey(doomed.inventory)));
    const neighbour = histories.value?.find((history) => !ours.has(releaseKey(history)));
    if (neighbour)
        return { value: `it holds another release, ${neighbour.name}` };
    const kept = new Set(releases.flatMap(({ fates }) => fates.filter((fate) => fate.state === 'kept').map(({ member }) => member.object.metadata.uid)));
    const objections = [namespace, ...contents.objects]
        .filter((object) => !(0,model_object/* isTerminating */.fy)(object))
        .map((object) => {
        const owner = annotatedRelease(object);
        const what = object === namespace ? 'it' : `it holds ${object.kind} ${object.metadata.name}, which`;
        if (hasKeepPolicy(object) || kept.has(object.metadata.uid))
            return `${what} is kept by helm.sh/resource-policy`;
        return owner && !ours.has(releaseKey(owner))
            ? `${what} belongs to another release, ${releaseKey(owner)}`
            : undefined;
    });
    return { value: objections.find(Boolean) };
}

// EXTERNAL MODULE: ./src/health/verdict.ts
var health_verdict = __nccwpck_require__(415);
;// CONCATENATED MODULE: ./src/readiness/fail-early.ts





const CRASH_LOOP = 3;
/** However good its excuse. */
const MOST_RESTARTS = 6;
function companyOf(objects) {
    const runners = objects.filter(({ live, ref, ignored }) => live && !ignored && (isWorkload(live) || !(0,kinds/* isBuiltIn */.qi)(ref)));
    const onItsWay = ({ outlook, crash }) => (crash ? crash.restarts < CRASH_LOOP - 1 : outlook === 'open');
    return {
        starting: runners.filter(({ verdict, causes }) => (verdict.state === 'unknown' || (verdict.state === 'waiting' && !verdict.blocked)) && causes.every(onItsWay)),
        lastArrival: (0,duration/* latest */.IW)(runners.map(({ readyAt }) => readyAt)) ?? 0,
        settled: objects.every(({ declared, ignored, verdict }) => !declared || ignored || (0,health_verdict/* passes */.WE)(verdict)),
    };
}
function isLost(judged, company, bench) {
    const { verdict, live, rollout } = judged;
    // Until Helm has got to it, an object's troubles may be the previous revision's: the very ones that it is mending.
    const isOurs = (object) => !rollout.pending || (object !== undefined && (0,model_object/* createdAt */.CT)(object) >= rollout.startedAt);
    if (verdict.state === 'failed')
        return isOurs(live) && (bench.policy.failFast || !verdict.recoverable);
    if (verdict.state !== 'waiting')
        return false;
    // An operator cannot create anything before it runs.
    if (verdict.blocked) {
        return !rollout.pending && (Boolean(judged.declared) || company.settled) && outlastsGrace((0,model_object/* refKey */.XF)(judged.ref), bench);
    }
    // Every cause is asked, since asking also starts its clock.
    return (judged.causes.filter((cause) => isHopeless(cause, judged, company, bench) && isOurs(cause.pods?.[0] ?? live))
        .length > 0);
}
/** `reportedAt` is when the cluster first reported the block, which may be before the step began. */
function outlastsGrace(key, { now, memory, policy }, reportedAt = now) {
    return policy.failFast && now - Math.min(memory.since(`blocked ${key}`, now), reportedAt) >= policy.grace;
}
function isHopeless(cause, judged, company, bench) {
    if (cause.outlook === 'fatal')
        return true;
    const others = company.starting.filter((other) => other !== judged);
    if (cause.outlook === 'crashing') {
        return bench.policy.failFast && isCrashLoop(cause, judged, others.length > 0, company.lastArrival, bench);
    }
    if (cause.outlook !== 'blocked')
        return false;
    const { lacks } = cause;
    const mayArrive = lacks !== undefined && (judged.rollout.pending || others.some((other) => maySupply(other, lacks)));
    const reportedAt = cause.since && Math.max(cause.since, judged.rollout.startedAt);
    return outlastsGrace(`${(0,model_object/* refKey */.XF)(judged.ref)} ${cause.key}`, bench, reportedAt) && !mayArrive;
}
/** A Certificate, an ExternalSecret or a Job that is still at work, and that names what is missing. */
function maySupply({ live, ref }, name) {
    if (!(0,kinds/* isBuiltIn */.qi)(ref))
        return name.startsWith(ref.name) || JSON.stringify(live).includes(`"${name}"`);
    return ref.kind === 'Job' && JSON.stringify(live).includes(name);
}
function isCrashLoop({ crash, pods: [pod] = [], container }, { rollout }, othersStarting, lastArrival, { memory }) {
    if (!crash || !pod)
        return false;
    const key = `${pod.metadata.uid} ${container}`;
    const inherited = memory.restarts.get(key) ?? ((0,model_object/* createdAt */.CT)(pod) < rollout.startedAt ? crash.restarts : 0);
    memory.restarts.set(key, inherited);
    const restarts = crash.restarts - inherited;
    if (!crash.down || restarts < CRASH_LOOP)
        return false;
    // An application may crash until its database is up. It gets one start after that.
    return restarts >= MOST_RESTARTS || (!othersStarting && crash.startedAt >= lastArrival);
}

;// CONCATENATED MODULE: ./src/model/selector.ts


const fromLabels = (labels) => Object.entries(labels).map(([key, value]) => ({ key, operator: 'In', values: [value] }));
/** From `{matchLabels, matchExpressions}`. */
function fromLabelSelector(selector) {
    const expressions = (0,data/* listAt */.gT)(selector, 'matchExpressions').map((expression) => ({
        key: (0,data/* textAt */.$6)(expression, 'key') ?? '',
        operator: (0,data/* textAt */.$6)(expression, 'operator') ?? '',
        values: (0,data/* listAt */.gT)(expression, 'values').map(String),
    }));
    return [...fromLabels((0,data/* stringsAt */.kp)(selector, 'matchLabels')), ...expressions];
}
function satisfies(labels, { key, operator, values }) {
    const value = Object.hasOwn(labels, key) ? labels[key] : undefined;
    if (operator === 'Exists')
        return value !== undefined;
    if (operator === 'DoesNotExist')
        return value === undefined;
    return (value !== undefined && values.includes(value)) === (operator === 'In');
}
const selects = (selector, labels = {}) => selector.every((requirement) => satisfies(labels, requirement));
/** In the syntax of `kubectl -l`. */
const formatSelector = (selector) => selector.map(formatRequirement).join(',');
function formatRequirement({ key, operator, values }) {
    if (operator === 'Exists')
        return key;
    if (operator === 'DoesNotExist')
        return `!${key}`;
    if (values.length === 1)
        return `${key}${operator === 'In' ? '=' : '!='}${values.join()}`;
    return `${key} ${operator.toLowerCase()} (${values.join()})`;
}
const MAX_VALUES = 20;
const LABEL_VALUE = /^([a-z\d]([\w.-]{0,61}[a-z\d])?)?$/i;
const LABEL_KEY = /^([a-z\d]([a-z\d.-]{0,251}[a-z\d])?\/)?[a-zA-Z\d]([\w.-]{0,61}[a-zA-Z\d])?$/;
/** A narrow selector that matches every one of the label sets, so that one request can serve them all. */
function covering(labelSets) {
    const shared = Object.keys(labelSets[0] ?? {}).filter((key) => labelSets.every((set) => Object.hasOwn(set, key)));
    return shared
        .filter((key) => LABEL_KEY.test(key))
        .map((key) => {
        const values = (0,model_collections/* unique */.Am)(labelSets.map((labels) => labels[key] ?? ''));
        const listable = values.length <= MAX_VALUES && values.every((value) => value && LABEL_VALUE.test(value));
        return listable ? { key, operator: 'In', values } : { key, operator: 'Exists', values: [] };
    });
}

;// CONCATENATED MODULE: ./src/teardown/ownership.ts
// Deleting what is not ours is the worst that this program can do. Every such decision is made here.










const NOT_OURS = { value: undefined };
const MAX_GENERATIONS = 10;
const RELEASE_LABELS = ['app.kubernetes.io/instance', 'release'];
const indexOf = (0,model_collections/* memoize */.Bj)(({ namespace, entries, uids }) => ({
    namespaces: new Set(['', namespace, ...entries.map((entry) => entry.namespace)]),
    entries: new Map(entries.map((entry) => [(0,model_object/* refKey */.XF)(entry), entry])),
    uids: new Set(uids),
}));
/** Whether, and how, an object belongs to the release. */
function ownershipOf(object, inventory, snapshot, generation = 0) {
    if (isRecord(object) || otherOwner(object, inventory) || generation > MAX_GENERATIONS)
        return NOT_OURS;
    const entry = indexOf(inventory).entries.get((0,model_object/* refKey */.XF)((0,model_object/* refOf */.H8)(object)));
    const ours = (tie, kept = false) => (0,model_snapshot/* mapReading */.P2)(reasonToSpare(object, tie, inventory, snapshot), (spared) => ({
        tie,
        spared,
        kept: kept || (tie !== 'manifest' && (hasKeepPolicy(object) || (0,model_object/* isKind */.VF)(object, kinds/* CustomResourceDefinition */.lZ))),
    }));
    if (entry?.source === 'manifest')
        return ours('manifest', entry.kept);
    if (object.metadata.ownerReferences?.length)
        return byDescent(object, inventory, snapshot, generation);
    if (entry?.source === 'crds')
        return ours('crds', true);
    if (entry?.source === 'history' && annotatedRelease(object))
        return ours('history', entry.kept);
    if (entry?.source === 'hook' && isOwnHook(object, entry, inventory))
        return ours('hook', entry.kept);
    if (entry?.source === 'hook' && (0,helm_manifest/* isHook */.IA)(object) && isLabelled(object, inventory)) {
        return {
            value: {
                tie: 'hook',
                kept: hasKeepPolicy(object),
                spared: 'it is newer than the last run of that hook which is on record',
            },
        };
    }
    if (annotatedRelease(object))
        return ours('annotation', entry?.kept);
    // A hook that the records do not vouch for is a neighbour's. Endpoints only copy the labels of their Service.
    if (((0,helm_manifest/* isHook */.IA)(object) && inventory.entries.length > 0) || (0,model_object/* isKind */.VF)(object, kinds/* Endpoints */.Rs))
        return NOT_OURS;
    const pattern = inventory.claims.find((claims) => isClaimOf(claims, object));
    if (pattern ? labelledForAnother(object, inventory, pattern) : !isLabelled(object, inventory))
        return NOT_OURS;
    const claimed = claimedByAnother(object, inventory, snapshot);
    if (claimed.problem)
        return claimed;
    return claimed.value ? NOT_OURS : ours(pattern ? 'claim' : 'label', pattern?.kept ?? entry?.kept);
}
const releaseLabels = ({ metadata }) => RELEASE_LABELS.map((key) => metadata.labels?.[key]).filter(model_collections/* isPresent */.Wo);
/** Labels that disagree prove nothing. Nor do those in a foreign namespace, which may have its own release of this name. */
function isLabelled(object, inventory) {
    const named = releaseLabels(object);
    return (named.length > 0 &&
        named.every((value) => value === inventory.name) &&
        indexOf(inventory).namespaces.has((0,model_object/* namespaceOf */.N6)(object)));
}
/** Whatever labels our own chart puts on its claims are ours. */
function labelledForAnother({ metadata }, { name }, pattern) {
    return RELEASE_LABELS.some((key) => ![undefined, name, pattern.labels[key]].includes(metadata.labels?.[key]));
}
function isOwnHook(object, { ranUntil = Infinity }, inventory) {
    const named = releaseLabels(object);
    return (0,helm_manifest/* isHook */.IA)(object) && (0,model_object/* createdAt */.CT)(object) <= ranUntil && (!named.length || named.includes(inventory.name));
}
function isClaimOf({ namespace, prefix, labels }, object) {
    const { name } = object.metadata;
    const named = name.startsWith(prefix) && /^\d+$/.test(name.slice(prefix.length));
    return (named &&
        (0,model_object/* isKind */.VF)(object, kinds/* PersistentVolumeClaim */.id) &&
        (0,model_object/* namespaceOf */.N6)(object) === namespace &&
        selects(fromLabels(labels), object.metadata.labels));
}
/** A StatefulSet does not appear among the owners of its claims. */
function claimedByAnother(object, inventory, snapshot) {
    if (!(0,model_object/* isKind */.VF)(object, kinds/* PersistentVolumeClaim */.id))
        return { value: false };
    const sets = snapshot.list(kinds/* StatefulSet */.Vf, (0,model_object/* namespaceOf */.N6)(object));
    if (sets.problem)
        return sets;
    const claimants = sets.value.filter((set) => claimPatternsOf(set, (0,model_object/* namespaceOf */.N6)(set)).some((claims) => isClaimOf({ ...claims, labels: {} }, object)));
    return (0,model_snapshot/* mapReading */.P2)((0,model_snapshot/* all */.Q7)(claimants.map((set) => ownershipOf(set, inventory, snapshot))), (found) => found.some((owned) => !owned || owned.spared));
}
/** An object with owners is ours if they all are. Its own labels count only once they have gone. */
function byDescent(object, inventory, snapshot, generation) {
    const owners = object.metadata.ownerReferences ?? [];
    const found = (0,model_snapshot/* all */.Q7)(owners.map((owner) => snapshot.get((0,model_object/* metadataOf */.Nk)((0,model_object/* kindOf */.I)(owner)), (0,model_object/* namespaceOf */.N6)(object), owner.name)));
    // An owner that may not be read is taken to be alive, and somebody else's.
    if (found.problem)
        return found.problem.type === 'forbidden' ? NOT_OURS : found;
    const living = found.value.filter(model_collections/* isPresent */.Wo).filter(({ metadata }) => owners.some(({ uid }) => uid === metadata.uid));
    const [parent] = living;
    if (!parent) {
        const recognised = owners.some((owner) => wasOurs(owner, object, inventory)) ||
            annotatedRelease(object) ||
            isLabelled(object, inventory);
        return recognised ? { value: { tie: 'descendant', kept: false } } : NOT_OURS;
    }
    return (0,model_snapshot/* mapReading */.P2)((0,model_snapshot/* all */.Q7)(living.map((owner) => ownershipOf(owner, inventory, snapshot, generation + 1))), (parents) => {
        const [first] = parents;
        if (!first || !parents.every(model_collections/* isPresent */.Wo))
            return undefined;
        return {
            tie: 'descendant',
            kept: parents.some(({ kept }) => kept),
            root: first.tie === 'descendant' ? first.root : parent,
        };
    });
}
/** For an owner that has gone. A ReplicaSet is named after its Deployment, and a CronJob's Job after that. */
function wasOurs(owner, dependent, inventory) {
    const { entries, uids } = indexOf(inventory);
    const listed = (kind, name) => entries.has((0,model_object/* refKey */.XF)({ group: (0,model_object/* kindOf */.I)(owner).group, kind, namespace: (0,model_object/* namespaceOf */.N6)(dependent), name }));
    const hash = `-${dependent.metadata.labels?.['pod-template-hash']}`;
    return (uids.has(owner.uid) ||
        listed(owner.kind, owner.name) ||
        (owner.kind === 'ReplicaSet' &&
            owner.name.endsWith(hash) &&
            listed('Deployment', owner.name.slice(0, -hash.length))) ||
        (owner.kind === 'Job' && listed('CronJob', owner.name.replace(/-\d+$/, ''))));
}
function reasonToSpare(object, tie, inventory, snapshot) {
    const because = (value) => ({ value });
    const elsewhere = (0,model_object/* namespaceOf */.N6)(object) !== inventory.namespace;
    const manager = ['annotation', 'label'].includes(tie) && otherManager(object);
    if (hasKeepPolicy(object))
        return because('it has a helm.sh/resource-policy');
    if ((0,model_object/* isKind */.VF)(object, kinds/* Namespace */.g$) || (0,model_object/* isKind */.VF)(object, kinds/* CustomResourceDefinition */.lZ)) {
        return because('deleting it would take other objects along');
    }
    if (manager)
        return because(`it is managed by ${manager}`);
    if (tie === 'manifest' && !annotatedRelease(object))
        return because("it lacks Helm's ownership annotations");
    if (tie === 'label' && elsewhere)
        return because("a label is no proof outside the release's namespace");
    if (tie === 'annotation' && elsewhere && inventory.entries.length) {
        return because('no revision had it, so it may be a copy');
    }
    return (0,model_object/* isKind */.VF)(object, kinds/* PersistentVolumeClaim */.id) ? usedByAnother(object, inventory, snapshot) : { value: undefined };
}
function otherManager({ metadata: { labels = {}, annotations = {} } }) {
    if (annotations['argocd.argoproj.io/tracking-id'] ?? labels['argocd.argoproj.io/instance'])
        return 'Argo CD';
    if (labels['kustomize.toolkit.fluxcd.io/name'])
        return 'Flux';
    return [labels['app.kubernetes.io/managed-by'], labels.heritage].find((name) => name && !/^(helm|tiller)$/i.test(name));
}
function usedByAnother(claim, inventory, snapshot) {
    const pods = snapshot.list(kinds/* Pod */.w9, (0,model_object/* namespaceOf */.N6)(claim));
    if (pods.problem)
        return pods;
    const users = pods.value.filter((pod) => isActive(pod) && claimsOf(pod).includes(claim.metadata.name));
    return (0,model_snapshot/* mapReading */.P2)((0,model_snapshot/* all */.Q7)(users.map((pod) => ownershipOf(pod, inventory, snapshot))), (found) => {
        const user = users.find((_, index) => !found[index] || found[index].kept || found[index].spared);
        return user && `pod ${user.metadata.name} uses it`;
    });
}

;// CONCATENATED MODULE: ./src/teardown/members.ts










/** What is left of a release. Every kind is searched at first and before any answer; in between, what is known is watched. */
function takeCensus(doomed, { snapshot, policy, closing }) {
    const { inventory, tracked } = doomed;
    const known = (0,model_collections/* uniqueBy */.pD)([...inventory.entries, ...tracked], model_object/* refKey */.XF);
    const looks = known.map((ref) => ({ ref, ...snapshot.get((0,model_object/* metadataOf */.Nk)(ref), ref.namespace, ref.name) }));
    const namespaces = known.map(({ namespace }) => namespace);
    const search = closing || !doomed.searched ? searchFor(snapshot, inventory, namespaces) : undefined;
    const found = [...looks.flatMap(({ value }) => value ?? []), ...(search?.objects ?? [])];
    const judged = (0,model_collections/* uniqueBy */.pD)(found, ({ metadata }) => metadata.uid).map((object) => ({
        object,
        ...ownershipOf(object, inventory, snapshot),
    }));
    const members = judged.flatMap(({ object, value: ownership }) => {
        const ref = (0,model_object/* refOf */.H8)(object);
        return ownership ? { ...ownership, object, ref, ignored: isIgnored(policy.ignore, ref) } : [];
    });
    const gating = looks.filter(({ ref }) => sourceOf(ref) !== 'crds' && !isIgnored(policy.ignore, ref));
    // Pods are what outlives an uninstall. Without the right to see them, "gone" would be a guess.
    const pods = search ? [snapshot.list((0,model_object/* metadataOf */.Nk)(kinds/* Pod */.w9), inventory.namespace)] : [];
    const problems = [...gating, ...judged, ...pods].map(({ problem }) => problem).filter(model_collections/* isPresent */.Wo);
    const everSeen = new Set(tracked.map(model_object/* refKey */.XF));
    const absent = looks.filter(({ value, problem }) => !value && !problem).map(({ ref }) => ref);
    return {
        doomed: { ...remember(doomed, members), searched: search ? search.problems.length === 0 : doomed.searched },
        members,
        gone: absent.filter((ref) => sourceOf(ref) === 'manifest' || everSeen.has((0,model_object/* refKey */.XF)(ref))),
        adopted: looks.flatMap(({ ref, value }) => {
            const owner = value && 'source' in ref && ref.source === 'manifest' && !ref.kept && otherOwner(value, inventory);
            return owner ? { ref, owner } : [];
        }),
        problems: [...problems, ...(search?.problems ?? [])],
        unsearched: search?.unsearched ?? [],
    };
}
const sourceOf = (ref) => ('source' in ref ? ref.source : undefined);
/** A cluster-scoped object with only the label may as well belong to a release of the same name in another namespace. */
const isDoubtful = ({ tie, ref }) => tie === 'label' && !ref.namespace;
function remember(doomed, members) {
    const { inventory, tracked, existed } = doomed;
    const certain = members.filter((member) => !isDoubtful(member)).map(({ object }) => object);
    const uids = (0,model_collections/* unique */.Am)([...inventory.uids, ...certain.flatMap(({ metadata }) => metadata.uid ?? [])]);
    return {
        ...doomed,
        inventory: { ...inventory, uids },
        tracked: (0,model_collections/* uniqueBy */.pD)([...tracked, ...members.map(({ ref }) => ref)], model_object/* refKey */.XF),
        existed: existed || certain.some(model_object/* isTerminating */.fy),
    };
}
/** What the census could not see. */
function caveatsOf({ doomed: { inventory }, unsearched }) {
    const partial = inventory.entries.length === 0;
    const caveats = [
        partial &&
            "has no record, so the inventory is partial: only what has Helm's annotations or the release's labels can be found",
        unsearched.length > 0 && `was not looked for in ${(0,words/* some */.zN)(unsearched, 5)}`,
    ];
    const level = partial && unsearched.length ? 'warning' : 'notice';
    return caveats.flatMap((message) => message ? { ...(0,report/* releaseSubject */._d)(inventory), level, rank: report_assessment/* RANK */.Vz.note, message } : []);
}

;// CONCATENATED MODULE: ./src/teardown/fate.ts








const ORIGINS = {
    manifest: 'it is in the manifest',
    history: 'only an earlier revision had it',
    hook: 'Helm does not delete hooks',
    crds: 'Helm does not delete what is in crds/',
    claim: 'a StatefulSet made it',
    annotation: "it has the release's ownership annotations",
    label: "it has the release's label",
    descendant: '',
};
function fatesOf(members, circumstances, bench) {
    const own = new Map(members.map((member) => [member.object.metadata.uid, fateOf(member, circumstances, bench)]));
    return [...own.values()].map((fate) => {
        const { member } = fate;
        const root = member.root && own.get(member.root.metadata.uid);
        const shared = root && (!(0,model_object/* isTerminating */.fy)(member.object) || root.state === 'kept');
        const reason = `belongs to ${member.root?.kind} ${member.root?.metadata.name}`;
        const effect = root?.state === 'terminating' ? 'wait' : 'tell';
        const settled = shared ? { member, state: root.state, reason, effect, follows: true } : fate;
        return member.ignored || root?.member.ignored
            ? { ...settled, effect: 'tell', reason: (0,words/* chain */.cy)('ignored', settled.reason) }
            : settled;
    });
}
function fateOf(member, { namespace, installed, restraint }, bench) {
    const { object, tie, kept, ref } = member;
    const { policy, work } = bench;
    const doubtful = isDoubtful(member);
    if ((0,model_object/* isTerminating */.fy)(object) && !doubtful) {
        const { reason, byFinalizer } = holdOn(object, bench);
        return { member, state: 'terminating', reason, effect: 'wait', rank: byFinalizer ? report_assessment/* RANK */.Vz.cause : report_assessment/* RANK */.Vz.cause + 1 };
    }
    if (kept) {
        const byPolicy = tie === 'manifest' || object.kind !== 'CustomResourceDefinition';
        const why = byPolicy ? 'helm.sh/resource-policy says so' : 'deleting a CRD would delete every object of its kind';
        return { member, state: 'kept', reason: (0,words/* chain */.cy)(`is kept${sizeOf(member, bench)}`, why), effect: 'tell' };
    }
    if (tie === 'descendant') {
        return {
            member,
            state: 'terminating',
            reason: 'has lost its owner, and waits for the garbage collector',
            effect: 'wait',
            rank: report_assessment/* RANK */.Vz.cause + 2,
        };
    }
    if (installed && tie === 'manifest') {
        return { member, state: 'present', reason: 'has not been deleted', effect: 'wait', follows: true };
    }
    const refusal = work.refusals.get(object.metadata.uid ?? '');
    const spared = member.spared ?? restraint;
    const deleting = policy.leftovers === 'delete';
    const left = (0,words/* chain */.cy)(`is ${tie === 'manifest' ? 'still there' : 'left over'}${sizeOf(member, bench)}`, ORIGINS[tie]);
    const reason = deleting && spared ? `${left}, and it is not deleted because ${spared}` : left;
    const fix = deleting || spared || tie === 'manifest' ? undefined : 'Set leftovers: delete to have it deleted.';
    const leftover = (effect) => ({
        member,
        state: 'leftover',
        reason: (0,words/* chain */.cy)(reason, refusal?.message),
        effect,
        fix,
    });
    if (deleting && !spared)
        return leftover(refusal ? 'fail' : 'delete');
    if (tie === 'manifest')
        return leftover('overdue');
    const goesWithNamespace = policy.deleteNamespace && ref.namespace === namespace;
    return leftover(policy.leftovers === 'fail' && !doubtful && !goesWithNamespace ? 'fail' : 'tell');
}
/** A claim that stays costs money. */
function sizeOf({ object, ref }, { snapshot }) {
    if (!(0,model_object/* isKind */.VF)(object, kinds/* PersistentVolumeClaim */.id))
        return '';
    const claim = snapshot.get(kinds/* PersistentVolumeClaim */.id, ref.namespace, ref.name).value;
    const size = (0,data/* textAt */.$6)(claim, 'status', 'capacity', 'storage') ?? (0,data/* textAt */.$6)(claim, 'spec', 'resources', 'requests', 'storage');
    return size ? ` (${size})` : '';
}
const fateStatus = (release, { member, state, reason, effect }) => ({
    ...(0,report/* subjectOf */.et)(release, member.ref),
    state,
    reason,
    blocking: effect !== 'tell',
});
function fateFindings(release, { member, state, reason, effect, follows, fix, rank = report_assessment/* RANK */.Vz.cause }) {
    if (follows)
        return [];
    const worthAWarning = state === 'leftover' && !member.ignored && !isDoubtful(member);
    const level = effect !== 'tell' ? 'error' : worthAWarning ? 'warning' : 'notice';
    return [{ ...(0,report/* subjectOf */.et)(release, member.ref), level, rank, message: reason, fix }];
}

;// CONCATENATED MODULE: ./src/teardown/dry-run.ts





/** Says what would go, in place of making it go. */
function rehearse(part, census) {
    const { inventory, release } = part.doomed;
    const { name } = inventory;
    const isCondemned = ({ state, effect }) => state === 'terminating' || state === 'present' || effect === 'delete';
    const condemned = new Set(part.fates.filter(isCondemned).map(({ member }) => member.object.metadata.uid));
    const goes = ({ member: { object, root = object } }) => condemned.has(object.metadata.uid) || condemned.has(root.metadata.uid);
    const going = part.fates.filter(goes).map(({ member }) => (0,report/* subjectOf */.et)(name, member.ref));
    const staying = part.fates.filter((fate) => !goes(fate));
    const message = `would ${release ? 'be uninstalled, and ' : ''}lose ${(0,words/* count */.U9)(going.length, 'object')}`;
    const details = going.map((subject) => (0,report/* labelOf */.Wy)(subject, [inventory]));
    return {
        ...part,
        state: staying.some(({ effect }) => effect === 'fail') ? 'failed' : 'done',
        fates: staying,
        objects: [
            ...going.map((subject) => ({ ...subject, state: 'would go', reason: '', blocking: false })),
            ...staying.map((fate) => fateStatus(name, fate)),
        ],
        findings: [
            { ...(0,report/* releaseSubject */._d)(inventory), level: 'notice', rank: report_assessment/* RANK */.Vz.release, message, details },
            ...staying.flatMap((fate) => fateFindings(name, fate)),
            ...caveatsOf(census),
        ],
    };
}

;// CONCATENATED MODULE: ./src/teardown/order.ts


/** Helm's install order. It installs other kinds after these. */
const INSTALL_ORDER = `PriorityClass Namespace NetworkPolicy ResourceQuota LimitRange PodSecurityPolicy PodDisruptionBudget
  ServiceAccount Secret ConfigMap StorageClass PersistentVolume PersistentVolumeClaim CustomResourceDefinition ClusterRole
  ClusterRoleBinding Role RoleBinding Service DaemonSet Pod ReplicationController ReplicaSet Deployment
  HorizontalPodAutoscaler StatefulSet Job CronJob IngressClass Ingress APIService`.split(/\s+/);
const positionOf = ({ kind }) => INSTALL_ORDER.includes(kind) ? INSTALL_ORDER.indexOf(kind) : INSTALL_ORDER.length;
const isCustom = (object) => !(0,kinds/* isBuiltIn */.qi)((0,model_object/* kindOf */.I)(object));
/** Which of the `doomed` to delete now, in order. Custom resources must be gone first: their controller may be among the rest. */
function nextDeletions(doomed, terminating) {
    if (doomed.some(isCustom) || terminating.some(isCustom))
        return doomed.filter(isCustom);
    return doomed.toSorted((a, b) => positionOf(b) - positionOf(a));
}

;// CONCATENATED MODULE: ./src/diagnosis/references.ts
// The Secrets and ConfigMaps that a pod needs. They are looked up, not inferred from events, which may be unreadable
// and which outlive the fault.





function reference(kind, source) {
    if (!source?.name)
        return [];
    const keys = source.key ? [source.key] : (source.items ?? []).map(({ key }) => key);
    return [{ kind, name: source.name, keys, optional: source.optional ?? false }];
}
const environmentReferences = ({ env = [], envFrom = [] }) => [
    ...envFrom.flatMap((from) => [...reference(kinds/* Secret */.zh, from.secretRef), ...reference(kinds/* ConfigMap */.zk, from.configMapRef)]),
    ...env.flatMap(({ valueFrom }) => [
        ...reference(kinds/* Secret */.zh, valueFrom?.secretKeyRef),
        ...reference(kinds/* ConfigMap */.zk, valueFrom?.configMapKeyRef),
    ]),
];
function volumeReferences(pod) {
    // Kubernetes adds this one to every pod, and fills it itself.
    const volumes = (pod.spec?.volumes ?? []).filter(({ name }) => !name.startsWith('kube-api-access-'));
    return volumes.flatMap(({ secret, configMap, projected }) => [
        ...reference(kinds/* Secret */.zh, secret && { ...secret, name: secret.secretName }),
        ...reference(kinds/* ConfigMap */.zk, configMap),
        ...(projected?.sources ?? []).flatMap((source) => [
            ...reference(kinds/* Secret */.zh, source.secret),
            ...reference(kinds/* ConfigMap */.zk, source.configMap),
        ]),
    ]);
}
const secretsReferredTo = (pod) => [...volumeReferences(pod), ...containersOf(pod).flatMap(({ spec }) => environmentReferences(spec))]
    .filter(({ kind }) => kind === kinds/* Secret */.zh)
    .map(({ name }) => name);
/** The first required object or key that is not there. A Secret is opened only for a pod that is known to be `failing`. */
function missingReference(snapshot, pod, references, failing) {
    const namespace = (0,model_object/* namespaceOf */.N6)(pod);
    const check = ({ kind, name, keys }) => {
        const found = snapshot.get(kind, namespace, name);
        if (found.problem)
            return found;
        const cause = {
            key: `lacks ${kind.kind} ${name}`,
            stage: 'configuration',
            outlook: 'blocked',
            lacks: name,
        };
        if (!found.value) {
            const fix = `Create ${kind.kind} ${name} in namespace ${namespace}, or correct its name.`;
            return {
                value: {
                    ...cause,
                    fix,
                    anchors: [name, 'secretKeyRef', 'envFrom', 'volumes:'],
                    message: `${kind.kind} "${name}" not found`,
                },
            };
        }
        if (!keys.length || (kind === kinds/* Secret */.zh && !failing))
            return { value: undefined };
        return (0,model_snapshot/* mapReading */.P2)(kind === kinds/* Secret */.zh ? snapshot.body(found.value) : { value: found.value }, (body) => {
            const present = { ...(0,data/* fieldsAt */.$5)(body, 'data'), ...(0,data/* fieldsAt */.$5)(body, 'binaryData') };
            const key = keys.find((wanted) => !Object.hasOwn(present, wanted));
            if (key === undefined)
                return undefined;
            const fix = `Add the key to ${kind.kind} ${name}, or use one that it has: ${Object.keys(present).join(', ') || 'it has none'}.`;
            return { ...cause, fix, anchors: [key, name], message: `couldn't find key ${key} in ${kind.kind} ${name}` };
        });
    };
    return (0,model_snapshot/* mapReading */.P2)((0,model_snapshot/* all */.Q7)(references.filter(({ optional }) => !optional).map(check)), (causes) => causes.find(Boolean));
}

;// CONCATENATED MODULE: ./src/diagnosis/evidence.ts








/** The values of a Secret; none if it is absent or may not be read. */
function readSecret(snapshot, namespace, name) {
    const found = snapshot.get(kinds/* Secret */.zh, namespace, name);
    if (!found.value)
        return (0,model_snapshot/* unlessForbidden */.w3)(found.problem ? found : { value: [] }, []);
    return (0,model_snapshot/* unlessForbidden */.w3)((0,model_snapshot/* mapReading */.P2)(snapshot.body(found.value), secretValues), []);
}
/** Adds what the container said, together with the secrets that must be taken out of it. */
function withEvidence(cause, { snapshot, logLines, closing }) {
    const { pods: [pod] = [], container, run, output, ...rest } = cause;
    if (!pod || !container)
        return cause;
    const silent = { ...rest, container, pods: cause.pods ?? [] };
    // A running container is usually just starting: its words are fetched only if the wait ends on it.
    if ((!run && !output) || (run && !run.ended && !closing))
        return silent;
    const log = run && logLines > 0 ? snapshot.log({ pod, container, previous: run.previous, run: run.id }) : undefined;
    const secrets = secretsOf(snapshot, pod);
    if (secrets.problem) {
        return {
            ...silent,
            unseen: (0,words/* chain */.cy)('its output is withheld, since its Secrets could not be read to redact it', secrets.problem.message),
        };
    }
    const redact = (0,text_redact/* createOutputRedactor */.qq)(secrets.value);
    return {
        ...cause,
        output: output && redact(output),
        secrets: secrets.value,
        ...(log?.value?.trim() && { log: log.value.trimEnd().split('\n').slice(-logLines).map(redact) }),
        ...(log?.problem && { unseen: (0,words/* chain */.cy)('its log could not be read', log.problem.message) }),
    };
}
const secretsOf = (snapshot, pod) => (0,model_snapshot/* mapReading */.P2)((0,model_snapshot/* all */.Q7)((0,model_collections/* unique */.Am)(secretsReferredTo(pod)).map((name) => readSecret(snapshot, (0,model_object/* namespaceOf */.N6)(pod), name))), (values) => values.flat());
/**
 * Pods and their logs disappear: a Job deletes its pods when it gives up, and a hook goes by its deletion policy.
 * What was seen of them earlier stays, as a record that no longer decides anything.
 */
function keepEvidence(current, earlier, stillThere) {
    const filled = current.map((cause) => {
        const before = earlier.find(({ key, log }) => key === cause.key && log);
        if (cause.log || !before?.log)
            return cause;
        return {
            ...cause,
            log: before.log,
            secrets: [...(cause.secrets ?? []), ...(before.secrets ?? [])],
            unseen: undefined,
        };
    });
    if (filled.some(({ stage }) => stage !== 'starting'))
        return filled;
    const vanished = earlier.filter(({ stage, pods = [] }) => stage !== 'starting' && pods.length && !pods.some(stillThere));
    return [...vanished.map((cause) => ({ ...cause, outlook: 'open' })), ...filled];
}
const ALARMS = [
    /\b(fatal|panic)\b/i,
    /(error|exception)\b/i,
    /\b(fail(ed|ure)?|cannot|can't|unable|denied|refused|missing|invalid|not found)\b/i,
];
/** The line of a log that most likely says why it ended. Indented lines are the frames of a stack trace. */
function tellingLine(log) {
    const lines = log.filter((line) => line.trim());
    const unindented = lines.filter((line) => !/^\s/.test(line));
    return (ALARMS.map((alarm) => unindented.findLast((line) => alarm.test(line))).find(Boolean) ?? lines.at(-1))?.trim();
}
/** The cause in one sentence, ending in the container's own words. */
function describe({ message, output, log, run }) {
    return (0,words/* chain */.cy)(message, output?.trim().replace(/:$/, '') || (run?.ended && log && tellingLine(log)));
}

;// CONCATENATED MODULE: ./src/readiness/rank.ts

/** The stages of a pod's life, and between them the places of what is no stage. */
const ORDER = [
    'creation',
    'configuration',
    // It ended the wait, so it comes before what merely has not happened yet.
    'decisive',
    'storage',
    'scheduling',
    'running',
    'probing',
    // It only says that something else went wrong.
    'second-hand',
    'unexplained',
    'starting',
];
/** Of two in the same place, the one that is `first` leads. */
const rankAt = (place, first = false) => report_assessment/* RANK */.Vz.cause + 2 * ORDER.indexOf(place) + (first ? 0 : 1);
/** `lost` says that this object is why the wait ended. */
function rankOf({ verdict, declared, rollout }, cause, lost) {
    // What Helm or an operator has yet to create is missing because of something else.
    const missing = verdict.blocked && declared && !rollout.pending;
    const own = rankAt(cause?.stage ?? (missing ? 'creation' : 'unexplained'), lost);
    // A crash is often an effect, even when it is what ended the wait.
    return lost && cause?.outlook !== 'crashing' ? Math.min(own, rankAt('decisive', true)) : own;
}

;// CONCATENATED MODULE: ./src/readiness/findings.ts








/** Beyond this, the time since the rollout began says nothing about the rollout. */
const MAX_TIMELINE = 60 * duration/* MINUTE */.pY;
const qualified = ({ hook, ignored }, text) => (0,words/* chain */.cy)(ignored && 'ignored', hook && `${hook.join(', ')} hook`, text);
/** `now` is given if the row is to have a bar in the timeline. */
function statusOf(judged, now) {
    const { ref, rollout, verdict, causes, ignored } = judged;
    const [cause] = verdict.state === 'unknown' ? [] : causes;
    return {
        ...(0,report/* subjectOf */.et)(rollout.release, ref),
        state: verdict.state,
        reason: qualified(judged, cause ? describe(cause) : verdict.reason),
        blocking: !ignored && !(0,health_verdict/* passes */.WE)(verdict),
        seconds: now && secondsTaken(judged, now),
    };
}
function secondsTaken({ live, verdict, readyAt, rollout }, now) {
    const end = (0,health_verdict/* passes */.WE)(verdict) ? readyAt : now;
    if (!live || !isWorkload(live) || verdict.state === 'idle' || end === undefined)
        return undefined;
    const taken = end - rollout.startedAt;
    return taken >= 0 && taken < MAX_TIMELINE ? Math.round(taken / duration/* SECOND */.Z2) : undefined;
}
/** `lost` says that this object is why the wait ended. */
function objectFindings(judged, lost) {
    const { ref, rollout, verdict, ignored, declared } = judged;
    const template = declared?.template;
    const finding = (cause) => ({
        ...(0,report/* subjectOf */.et)(rollout.release, ref),
        level: ignored ? 'notice' : 'error',
        rank: rankOf(judged, cause, lost),
        message: qualified(judged, cause ? describe(cause) : verdict.reason),
        source: template ? { template, anchors: cause?.anchors ?? [], container: cause?.container } : undefined,
        ...(cause && { details: detailsOf(cause, judged), log: cause.log, fix: cause.fix }),
    });
    if ((0,health_verdict/* passes */.WE)(verdict)) {
        return verdict.warning && !ignored ? [{ ...finding(), level: 'warning', rank: report_assessment/* RANK */.Vz.note, ...verdict.warning }] : [];
    }
    const causes = causesToShow(judged);
    if (causes.length)
        return causes.map(finding);
    // What could not be read is reported once, and not for each object.
    if (verdict.state === 'unknown')
        return [];
    return [
        {
            ...finding(),
            fix: lost && !declared && verdict.blocked ? 'If it takes longer to appear, raise grace.' : undefined,
        },
    ];
}
/** That a pod is starting is worth saying only when nothing else is known. */
function causesToShow({ causes, verdict }) {
    const telling = causes.filter(({ stage }) => stage !== 'starting');
    return telling.length || verdict.state !== 'waiting' || verdict.blocked ? telling : causes.slice(0, 1);
}
function detailsOf({ pods = [], unseen, message }, { verdict, ref }) {
    const names = ref.kind === 'Pod' ? [] : pods.map(({ metadata }) => metadata.name);
    const where = names.length > 1 ? `${names.length} pods: ${(0,words/* some */.zN)(names)}` : names[0] && `pod ${names[0]}`;
    const standing = message.includes(verdict.reason) ? '' : verdict.reason;
    return [[standing, where].filter(Boolean).join('; '), unseen ?? ''].filter(Boolean);
}
/** Helm's words for "something else went wrong", which is then worth more than they are. */
const SECOND_HAND = /timed out|deadline exceeded|not ready|hooks? |failed (pre|post)-|context canceled|underway|Preparing upgrade/i;
function releaseFindings({ id, verdict, standing }) {
    if ((0,health_verdict/* passes */.WE)(verdict) || verdict.state === 'unknown')
        return [];
    const secondHand = standing?.state === 'pending' || (standing?.state === 'failed' && SECOND_HAND.test(verdict.reason));
    const rank = secondHand ? rankAt('second-hand') : report_assessment/* RANK */.Vz.release;
    const history = (0,words/* shellLine */.Tg)('helm', 'history', id.name, '-n', id.namespace);
    const afterRollback = `What runs now is the earlier version (${history}). Set allow-rollback to judge that.`;
    const details = standing?.state === 'rolled-back' ? [afterRollback] : [];
    return [{ ...(0,report/* releaseSubject */._d)(id), level: 'error', rank, message: verdict.reason, details }];
}

;// CONCATENATED MODULE: ./src/model/events.ts





const firstSeenAt = (event) => (0,duration/* timeOf */.nR)(event.firstTimestamp) ?? (0,duration/* timeOf */.nR)(event.eventTime) ?? (0,model_object/* createdAt */.CT)(event);
const lastSeenAt = (event) => (0,duration/* timeOf */.nR)(event.series?.lastObservedTime) ?? (0,duration/* timeOf */.nR)(event.lastTimestamp) ?? firstSeenAt(event);
/** Timestamps count whole seconds, so ties are common. The resource version is the best guess at their order. */
const newestFirst = (events) => events.toSorted((a, b) => lastSeenAt(b) - lastSeenAt(a) || Number(b.metadata.resourceVersion) - Number(a.metadata.resourceVersion));
const bySubject = (0,model_collections/* memoize */.Bj)((events) => (0,model_collections/* groupBy */.$z)(newestFirst(events), (e) => e.involvedObject.uid));
/** Newest first. Matched by UID, so an earlier object of the same name lends it none of its own. */
function eventsOf(snapshot, object) {
    const listed = snapshot.list(kinds/* Event */.Jh, (0,model_object/* namespaceOf */.N6)(object) || 'default');
    return (0,model_snapshot/* mapReading */.P2)(listed, (events) => bySubject(events).get(object.metadata.uid) ?? []);
}
const isWarning = (event) => event.type === 'Warning';

;// CONCATENATED MODULE: ./src/diagnosis/configuration.ts



/** Why the kubelet cannot create a container. */
function configurationCause(snapshot, pod, { role, spec, status }, events) {
    const { reason, message = '' } = status?.state?.waiting ?? {};
    if (reason !== 'CreateContainerConfigError' && reason !== 'CreateContainerError')
        return undefined;
    const cannotStart = `${role} ${spec.name} cannot start`;
    const reported = events.find((event) => event.message?.endsWith(message));
    const since = reported && firstSeenAt(reported);
    const missing = missingReference(snapshot, pod, environmentReferences(spec), true);
    if (missing.value)
        return { ...missing.value, since, message: (0,words/* chain */.cy)(cannotStart, missing.value.message) };
    // What it lacked has arrived, and the kubelet has yet to try again.
    const mended = !missing.problem && /not found|couldn't find key/.test(message) && reason === 'CreateContainerConfigError';
    return {
        key: `configuration ${spec.name}`,
        stage: 'configuration',
        outlook: mended || /timed out|deadline exceeded/.test(message) ? 'open' : 'blocked',
        since,
        anchors: /runAsNonRoot/.test(message) ? ['runAsNonRoot', 'securityContext:'] : [],
        message: (0,words/* chain */.cy)(cannotStart, message || reason),
    };
}

;// CONCATENATED MODULE: ./src/diagnosis/probe.ts
const probeFailure = (events, probe) => events.find(({ reason, message }) => reason === 'Unhealthy' && message?.toLowerCase().startsWith(`${probe} probe`));
/** For a container that runs and is not ready. That is how a normal start looks, too. */
function probeCause({ role, spec, status }, events) {
    if (!status?.state?.running || status.ready)
        return undefined;
    const run = { previous: false, id: `${status.containerID} running`, ended: false };
    if (role === 'init container') {
        return {
            key: `init ${spec.name}`,
            stage: 'probing',
            outlook: 'open',
            run,
            message: `init container ${spec.name} has not finished`,
        };
    }
    const probe = spec.startupProbe && !status.started ? 'startup' : 'readiness';
    const failure = probeFailure(events, probe);
    const target = describeProbe(spec[`${probe}Probe`]);
    return {
        key: `probe ${spec.name}`,
        stage: failure ? 'probing' : 'starting',
        outlook: 'open',
        run,
        anchors: [`${probe}Probe`],
        message: `${role} ${spec.name} has not passed its ${probe} probe${target ? ` (${target})` : ''}`,
        output: failure?.message,
    };
}
function describeProbe({ httpGet, tcpSocket, grpc } = {}) {
    const port = (value) => JSON.stringify(value).replaceAll('"', '');
    if (httpGet)
        return `GET ${httpGet.path ?? '/'} on port ${port(httpGet.port)}`;
    if (tcpSocket)
        return `TCP port ${port(tcpSocket.port)}`;
    return grpc && `gRPC port ${grpc.port}`;
}

;// CONCATENATED MODULE: ./src/diagnosis/crash.ts




/** How long a restarted container must outlast its crashed run before the crash stops being the explanation. */
const RECOVERY = 30 * duration/* SECOND */.Z2;
function crashCause(pod, container, events, now) {
    const { role, spec, status } = container;
    const { running, terminated } = status?.state ?? {};
    const exit = terminated ?? status?.lastState?.terminated;
    if (!status || !exit)
        return undefined;
    const policy = pod.spec?.restartPolicy ?? 'Always';
    const meantToEnd = role === 'init container' || (role === 'container' && policy !== 'Always');
    if (exit.exitCode === 0 && meantToEnd)
        return undefined;
    // A sidecar is stopped once the pod's work is over.
    if (role === 'sidecar' && ['Succeeded', 'Failed'].includes(pod.status?.phase ?? ''))
        return undefined;
    if (running) {
        const outlasted = now - ((0,duration/* timeOf */.nR)(running.startedAt) ?? now) > lengthOf(exit) + RECOVERY;
        if (outlasted || (status.ready && spec.readinessProbe))
            return undefined;
    }
    const { what, ...explanation } = crash_explain(container, exit, events);
    const restarts = status.restartCount ? ` (${(0,words/* count */.U9)(status.restartCount, 'restart')})` : '';
    const neverRan = NEVER_RAN.includes(exit.reason ?? '');
    return {
        key: `crash ${spec.name}`,
        stage: 'running',
        outlook: 'crashing',
        message: (0,words/* chain */.cy)(`${role} ${spec.name} ${what}${restarts}`, neverRan && exit.message),
        crash: {
            restarts: status.restartCount,
            down: !running,
            startedAt: (0,duration/* timeOf */.nR)(exit.startedAt) ?? (0,duration/* timeOf */.nR)(exit.finishedAt) ?? now,
        },
        run: neverRan
            ? undefined
            : { previous: !terminated, id: `${exit.containerID ?? exit.finishedAt} ${!terminated}`, ended: true },
        ...explanation,
    };
}
const NEVER_RAN = ['StartError', 'ContainerCannotRun'];
const lengthOf = ({ startedAt, finishedAt }) => {
    const [start, finish] = [(0,duration/* timeOf */.nR)(startedAt), (0,duration/* timeOf */.nR)(finishedAt)];
    return start && finish ? finish - start : 0;
};
function crash_explain({ spec }, exit, events) {
    if (exit.reason === 'OOMKilled') {
        const limit = spec.resources?.limits?.memory;
        return limit
            ? {
                what: `is OOMKilled at its memory limit of ${limit}`,
                anchors: ['memory:', 'resources:'],
                fix: 'Raise resources.limits.memory, or make it use less.',
            }
            : { what: 'is OOMKilled: it has no memory limit, so its node ran out', anchors: ['resources:'] };
    }
    if (NEVER_RAN.includes(exit.reason ?? '')) {
        return { what: 'cannot start its command', anchors: ['command:', 'image:'] };
    }
    const inThatRun = events.filter((event) => lastSeenAt(event) >= ((0,duration/* timeOf */.nR)(exit.startedAt) ?? 0));
    const killer = inThatRun
        .map(({ reason, message }) => reason === 'Killing' && /failed (liveness|startup) probe/.exec(message ?? '')?.[1])
        .find(Boolean);
    if (killer) {
        return {
            what: `is killed for failing its ${killer} probe`,
            anchors: [`${killer}Probe`],
            output: probeFailure(events, killer)?.message,
        };
    }
    const what = exit.exitCode === 0 ? 'exits with code 0, but is meant to keep running' : `exits with code ${exit.exitCode}`;
    // With this policy the message is the log's tail, which is fetched anyway.
    return { what, output: spec.terminationMessagePolicy === 'FallbackToLogsOnError' ? undefined : exit.message };
}

;// CONCATENATED MODULE: ./src/diagnosis/image.ts


const PULL_FAILURES = [
    'ErrImagePull',
    'ImagePullBackOff',
    'ErrImageNeverPull',
    'ImageInspectError',
    'RegistryUnavailable',
    'SignatureValidationFailed',
];
/** What containerd and gRPC put before the error, which only repeats the image's name. */
const PREAMBLE = /^(rpc error: code = \w+ desc = |failed to (pull and unpack image|resolve reference) ".*?": )+/;
const THROTTLED = 'the registry or the node limits the rate of pulls';
/** Runtimes word these differently, so this only chooses the summary: their own words follow it. */
const SUMMARIES = [
    [/toomanyrequests|too many requests|rate limit|QPS exceeded/i, THROTTLED],
    [/no match for platform|no matching manifest/i, "it is not built for the node's platform"],
    [/denied|unauthorized|forbidden|authoriz|authenticat/i, 'access is denied'],
    [/not ?found|manifest unknown/i, 'it does not exist'],
    [/no such host|dial tcp|timeout|connection re|x509|unavailable/i, 'the registry is unreachable'],
];
function imageCause({ role, spec, status }, events) {
    const { reason = '', message } = status?.state?.waiting ?? {};
    const image = spec.image ?? '';
    const about = { key: `image ${image}`, stage: 'configuration', anchors: ['image:'] };
    if (reason === 'InvalidImageName') {
        const fix = /:$/.test(image) ? 'The tag is empty: set the value that the template puts there.' : undefined;
        return {
            ...about,
            outlook: 'fatal',
            fix,
            message: (0,words/* chain */.cy)(`${role} ${spec.name} has an invalid image name`, reason, message),
        };
    }
    if (!PULL_FAILURES.includes(reason))
        return undefined;
    // While it backs off, an older kubelet's status says only that. The event keeps the error.
    const failures = events.filter((event) => event.message?.startsWith('Failed to pull image'));
    const error = (reason === 'ImagePullBackOff' && failures[0]?.message?.replace(/^Failed to pull image ".*?": /, '')) || message;
    const summary = SUMMARIES.find(([pattern]) => pattern.test((error ?? '').replaceAll(image, '')))?.[1];
    return {
        ...about,
        outlook: summary === THROTTLED ? 'open' : 'blocked',
        since: failures.length ? Math.min(...failures.map(firstSeenAt)) : undefined,
        message: (0,words/* chain */.cy)(`cannot pull image ${image}${summary ? ` (${summary})` : ''}`, error?.replace(PREAMBLE, '') ?? reason),
    };
}

;// CONCATENATED MODULE: ./src/health/claim.ts






const judgeClaim = (claim, { snapshot }) => {
    const phase = claim.status?.phase ?? 'Pending';
    if (phase === 'Bound')
        return (0,health_verdict/* ready */.Gc)('is bound');
    if (phase === 'Lost')
        return (0,health_verdict/* failed */.gz)('has lost its volume');
    const lazy = bindsOnFirstUse(snapshot, claim);
    if (lazy.problem)
        return (0,health_verdict/* unknown */.L5)(lazy.problem);
    if (!lazy.value)
        return (0,health_verdict/* waiting */.eg)('is not bound');
    const pods = snapshot.list(kinds/* Pod */.w9, (0,model_object/* namespaceOf */.N6)(claim));
    if (pods.problem)
        return (0,health_verdict/* unknown */.L5)(pods.problem);
    const user = pods.value.find((pod) => isActive(pod) && claimsOf(pod).includes(claim.metadata.name));
    return user
        ? (0,health_verdict/* waiting */.eg)(`is not bound, and pod ${user.metadata.name} needs it`)
        : (0,health_verdict/* idle */.N7)('will be bound when a pod first uses it');
};
function bindsOnFirstUse(snapshot, claim) {
    // A claim that names its volume is bound at once, whatever its class.
    if (claim.spec?.volumeName)
        return { value: false };
    const storageClass = classOf(snapshot, claim);
    if (storageClass.problem?.type !== 'forbidden') {
        return (0,model_snapshot/* mapReading */.P2)(storageClass, (found) => found?.volumeBindingMode === 'WaitForFirstConsumer');
    }
    return (0,model_snapshot/* mapReading */.P2)(eventsOf(snapshot, claim), ([newest]) => newest?.reason === 'WaitForFirstConsumer');
}
const classNameOf = ({ metadata, spec }) => metadata.annotations?.['volume.beta.kubernetes.io/storage-class'] ?? spec?.storageClassName;
/** The class that it names, or the newest default if it names none. An empty name asks for no class. */
function classOf(snapshot, claim) {
    const name = classNameOf(claim);
    const isDefault = ({ metadata: { annotations = {} } }) => ['kubernetes.io', 'beta.kubernetes.io'].some((domain) => annotations[`storageclass.${domain}/is-default-class`] === 'true');
    return (0,model_snapshot/* mapReading */.P2)(snapshot.list(kinds/* StorageClass */.KD, ''), (classes) => name === undefined
        ? classes.filter(isDefault).sort((a, b) => (0,model_object/* createdAt */.CT)(b) - (0,model_object/* createdAt */.CT)(a))[0]
        : classes.find(({ metadata }) => metadata.name === name));
}

;// CONCATENATED MODULE: ./src/diagnosis/storage.ts







function claimCause(snapshot, claim) {
    const { name } = claim.metadata;
    const events = eventsOf(snapshot, claim).value ?? [];
    const storageClass = classOf(snapshot, claim);
    const className = classNameOf(claim);
    const said = (events.find(isWarning) ?? events[0])?.message;
    const why = className && !storageClass.problem && !storageClass.value
        ? `StorageClass "${className}" not found`
        : (said ?? (storageClass.value && `waiting for provisioner ${storageClass.value.provisioner}`));
    return {
        key: `claim ${name.replace(/-\d+$/, '')}`,
        stage: 'storage',
        outlook: 'open',
        anchors: ['storageClassName', 'claimName'],
        message: (0,words/* chain */.cy)(`claim ${name} is not bound`, why),
    };
}
/** For a pod that has no node: the claim that keeps it from getting one. */
function unboundClaim(snapshot, pod) {
    const claims = claimsOf(pod).map((name) => ({
        name,
        reading: snapshot.get(kinds/* PersistentVolumeClaim */.id, (0,model_object/* namespaceOf */.N6)(pod), name),
    }));
    for (const { name, reading } of claims) {
        if (reading.problem)
            continue;
        if (!reading.value) {
            return {
                key: `lacks claim ${name}`,
                stage: 'storage',
                outlook: 'blocked',
                lacks: name,
                anchors: ['claimName'],
                message: `PersistentVolumeClaim "${name}" not found`,
            };
        }
        if (reading.value.status?.phase !== 'Bound')
            return claimCause(snapshot, reading.value);
    }
    return undefined;
}
/** For a pod that has a node, and no container yet. */
function mountCause(snapshot, pod, events) {
    const failure = events.find(({ reason = '' }) => ['FailedMount', 'FailedAttachVolume', 'FailedMapVolume'].includes(reason));
    const missing = missingReference(snapshot, pod, volumeReferences(pod), failure !== undefined);
    if (missing.value) {
        const reported = events.find((event) => event.reason === 'FailedMount' && event.message?.includes(`"${missing.value?.lacks}"`));
        return {
            ...missing.value,
            since: reported && firstSeenAt(reported),
            message: (0,words/* chain */.cy)('cannot mount a volume', missing.value.message),
        };
    }
    if (!failure)
        return undefined;
    const unverified = missing.problem?.type === 'forbidden' && /(secret|configmap) ".*" not found/.test(failure.message ?? '');
    return {
        key: 'mount',
        stage: 'storage',
        outlook: unverified ? 'blocked' : 'open',
        anchors: ['volumes:'],
        message: (0,words/* chain */.cy)('cannot mount a volume', failure.message),
    };
}

;// CONCATENATED MODULE: ./src/diagnosis/pod.ts











const YOUNG = 15 * duration/* SECOND */.Z2;
/** Why one pod is not up. Empty if nothing is wrong with it. */
function podCauses(pod, inquiry) {
    const untroubled = isPodReady(pod) && containersOf(pod).every(({ status }) => !status?.restartCount);
    if (untroubled || (0,model_object/* isTerminating */.fy)(pod) || pod.status?.phase === 'Succeeded')
        return [];
    return causesOf(pod, inquiry).map((cause) => ({ ...cause, pods: [pod] }));
}
function causesOf(pod, inquiry) {
    const { phase, reason, message } = pod.status ?? {};
    // Evicted, or turned away by its node.
    if (phase === 'Failed' && reason) {
        return [
            {
                key: reason,
                stage: 'running',
                outlook: 'open',
                anchors: ['resources:'],
                message: (0,words/* chain */.cy)(`its pod was stopped (${reason})`, message),
            },
        ];
    }
    if (!pod.spec?.nodeName)
        return [schedulingCause(pod, inquiry)];
    const events = needsEvents(pod, inquiry) ? (eventsOf(inquiry.snapshot, pod).value ?? []) : [];
    const causes = containersOf(pod)
        .map((container) => containerCause(pod, container, events, inquiry))
        .filter(model_collections/* isPresent */.Wo);
    if (causes.length || isPodReady(pod))
        return causes;
    return [stalledCause(pod, events, inquiry)];
}
/** A young pod that is simply starting has nothing in its events, and most waits see no other kind. */
function needsEvents(pod, { now, closing }) {
    const isTroubled = ({ status }) => Boolean(status?.restartCount || status?.state?.terminated?.exitCode || status?.state?.waiting?.message);
    return closing || now - (0,model_object/* createdAt */.CT)(pod) > YOUNG || containersOf(pod).some(isTroubled);
}
function containerCause(pod, container, podEvents, { snapshot, now }) {
    const { name } = container.spec;
    const events = podEvents.filter(({ involvedObject }) => involvedObject.fieldPath?.endsWith(`{${name}}`) ?? true);
    const cause = imageCause(container, events) ??
        configurationCause(snapshot, pod, container, events) ??
        crashCause(pod, container, events, now) ??
        probeCause(container, events);
    return cause && { ...cause, container: name };
}
function schedulingCause(pod, { snapshot }) {
    const scheduled = (0,model_object/* conditionOf */.rI)(pod, 'PodScheduled');
    const said = scheduled?.message?.replace(/\.? (no new claims to deallocate, )?preemption: .*/s, '');
    // A claim that waits for its first consumer is unbound because the pod has no node, not the other way round.
    const claim = !said || /volume|claim/i.test(said) ? unboundClaim(snapshot, pod) : undefined;
    if (claim)
        return claim;
    if (scheduled?.status !== 'False') {
        return { key: 'starting', stage: 'starting', outlook: 'open', message: 'its pod has no node yet' };
    }
    const anchors = /Insufficient/.test(said ?? '')
        ? ['requests:', 'resources:']
        : ['nodeSelector', 'affinity', 'tolerations'];
    return {
        key: 'scheduling',
        stage: 'scheduling',
        outlook: 'open',
        anchors,
        message: (0,words/* chain */.cy)('its pod cannot be scheduled', said ?? scheduled.reason),
    };
}
/** For a pod on a node whose containers give no reason. */
function stalledCause(pod, events, { snapshot }) {
    const started = containersOf(pod).some(({ status }) => status?.state && !status.state.waiting);
    if (started) {
        const ready = (0,model_object/* conditionOf */.rI)(pod, 'Ready');
        const stage = ready?.reason === 'ReadinessGatesNotReady' ? 'probing' : 'starting';
        return {
            key: 'starting',
            stage,
            outlook: 'open',
            anchors: ['readinessGates'],
            message: (0,words/* chain */.cy)('its pod is not ready', ready?.message),
        };
    }
    const mount = mountCause(snapshot, pod, events);
    if (mount)
        return mount;
    const newest = events.find((event) => isWarning(event) ? event.reason !== 'FailedScheduling' : event.reason === 'Pulling');
    const stage = newest && isWarning(newest) ? 'scheduling' : 'starting';
    return { key: 'starting', stage, outlook: 'open', message: (0,words/* chain */.cy)('its pod is being created', newest?.message) };
}

;// CONCATENATED MODULE: ./src/diagnosis/abandoned.ts




/** An ordered StatefulSet replaces no pod while one is not ready, not even the broken pod that the upgrade mends. */
function abandonedPod(workload, inquiry) {
    if (!(0,model_object/* isKind */.VF)(workload, kinds/* StatefulSet */.Vf) || workload.spec?.podManagementPolicy === 'Parallel')
        return undefined;
    const pod = ownedPods(inquiry.snapshot, workload).value?.find((p) => isActive(p) && !isPodReady(p) && isOutdated(p, workload));
    const [own] = pod ? podCauses(pod, inquiry) : [];
    if (!pod || !own)
        return undefined;
    const broken = own.outlook === 'fatal' || own.outlook === 'blocked' || (own.crash?.restarts ?? 0) >= 3;
    return {
        key: 'abandoned',
        stage: 'creation',
        outlook: broken ? 'blocked' : 'open',
        pods: [pod],
        message: `pod ${pod.metadata.name} is stuck on an earlier revision, and a StatefulSet does not replace a pod that is not ready (${own.message})`,
        fix: `Delete the pod, and it comes back on the new revision: ${(0,model_object/* kubectlDelete */.ce)((0,model_object/* refOf */.H8)(pod))}`,
    };
}

;// CONCATENATED MODULE: ./src/diagnosis/cause.ts
/** The steps of a pod's life, in order. What goes wrong at an earlier one tends to explain the later ones. */
const STAGES = ['creation', 'configuration', 'storage', 'scheduling', 'running', 'probing', 'starting'];
const byStage = (a, b) => STAGES.indexOf(a.stage) - STAGES.indexOf(b.stage);

;// CONCATENATED MODULE: ./src/diagnosis/creation.ts







/** Refusals that no retry overcomes. A full quota or a webhook that is down may pass. */
const creation_FINAL = /violates PodSecurity|denied the request|denied request|must specify|is invalid|usage per (Container|Pod)|no PriorityClass|RuntimeClass .* not found|security (context constraint|policy)/;
/** Why a controller has fewer pods than it wants. There is no pod to look at. */
function creationCause(workload, pods, inquiry) {
    const wanted = (0,data/* numberAt */.tk)(workload, 'status', 'desiredNumberScheduled') ?? (0,data/* numberAt */.tk)(workload, 'spec', 'replicas') ?? 1;
    if (workload.kind === 'Pod' || pods.filter(isActive).length >= wanted)
        return undefined;
    const refusal = lastRefusal(workload, pods, inquiry);
    const cause = { key: 'creation', stage: 'creation', since: refusal?.since };
    const aboutAccount = /service ?account/i.test(refusal?.message ?? '');
    const account = (0,data/* textAt */.$6)(podTemplateOf(workload), 'spec', 'serviceAccountName');
    const found = account && (aboutAccount || !pods.length)
        ? inquiry.snapshot.get((0,model_object/* metadataOf */.Nk)(kinds/* ServiceAccount */.VR), (0,model_object/* namespaceOf */.N6)(workload), account)
        : undefined;
    if (account && found && !found.problem && !found.value) {
        const fix = `Create ServiceAccount ${account} in namespace ${(0,model_object/* namespaceOf */.N6)(workload)}, or correct serviceAccountName.`;
        return {
            ...cause,
            outlook: 'blocked',
            lacks: account,
            fix,
            anchors: ['serviceAccountName'],
            message: `cannot create pods: ServiceAccount "${account}" not found`,
        };
    }
    if (!refusal)
        return undefined;
    const final = creation_FINAL.test(refusal.message) || (aboutAccount && found?.problem?.type === 'forbidden');
    const anchors = /quota|usage per/.test(refusal.message)
        ? ['resources:']
        : /security/i.test(refusal.message)
            ? ['securityContext:']
            : [];
    return {
        ...cause,
        outlook: final ? 'blocked' : 'open',
        anchors,
        message: (0,words/* chain */.cy)('cannot create pods', refusal.message.replace(/^Error creating: /, '')),
    };
}
function lastRefusal(workload, pods, { snapshot, rolloutAt }) {
    const creator = (0,model_object/* isKind */.VF)(workload, kinds/* Deployment */.Sn) ? currentReplicaSet(snapshot, workload).value : workload;
    if (!creator)
        return undefined;
    const condition = (0,model_object/* holding */.G)(creator, 'ReplicaFailure');
    if (condition?.message)
        return { message: condition.message, since: (0,duration/* timeOf */.nR)(condition.lastTransitionTime) };
    // An event has no end, so one from before this rollout or before the newest pod says nothing of now.
    const after = Math.max(rolloutAt, ...pods.map(model_object/* createdAt */.CT));
    const [event] = (eventsOf(snapshot, creator).value ?? []).filter(({ reason }) => reason === 'FailedCreate' || reason === 'SuccessfulCreate');
    if (event?.reason !== 'FailedCreate' || lastSeenAt(event) < after)
        return undefined;
    return { message: event.message ?? event.reason, since: firstSeenAt(event) };
}

;// CONCATENATED MODULE: ./src/diagnosis/diagnose.ts












/** Why an object is not ready, the earliest stage first. Empty if its verdict is all that is known. */
function diagnose(object, reason, inquiry) {
    return merge(diagnose_causesOf(object, reason, inquiry))
        .sort(byStage)
        .map((cause) => withEvidence(cause, inquiry));
}
function diagnose_causesOf(object, reason, inquiry) {
    if (isWorkload(object))
        return workloadCauses(object, inquiry);
    if ((0,model_object/* isKind */.VF)(object, kinds/* PersistentVolumeClaim */.id))
        return [claimCause(inquiry.snapshot, object)];
    const ofPods = (0,kinds/* isBuiltIn */.qi)((0,model_object/* kindOf */.I)(object)) ? [] : operatorPodCauses(object, inquiry);
    const warning = eventsOf(inquiry.snapshot, object).value?.find((event) => isWarning(event) && lastSeenAt(event) >= inquiry.rolloutAt);
    if (!warning?.message || reason.includes(warning.message))
        return ofPods;
    return [
        ...ofPods,
        { key: 'event', stage: 'probing', outlook: 'open', message: (0,words/* chain */.cy)(reason, warning.reason, warning.message) },
    ];
}
function workloadCauses(workload, inquiry) {
    const pods = currentPods(inquiry.snapshot, workload).value;
    if (!pods)
        return [];
    const runsOnce = workload.kind === 'Job' || workload.kind === 'Pod';
    // A pod that was evicted before this rollout is only waiting to be collected.
    const relevant = pods.filter((pod) => runsOnce || !isFinished(pod) || (0,model_object/* createdAt */.CT)(pod) >= inquiry.rolloutAt);
    const ofPods = relevant.flatMap((pod) => podCauses(pod, inquiry));
    // A Job counts its own retries.
    const counted = workload.kind === 'Job' ? ofPods.map((c) => (c.crash ? { ...c, outlook: 'open' } : c)) : ofPods;
    return [creationCause(workload, pods, inquiry), abandonedPod(workload, inquiry), ...counted].filter(model_collections/* isPresent */.Wo);
}
/** How an operator replaces its pods is not known, so those from before this rollout explain and never decide. */
function operatorPodCauses(resource, inquiry) {
    const { snapshot, rolloutAt } = inquiry;
    if (!(0,model_object/* namespaceOf */.N6)(resource))
        return [];
    return (snapshot.list(kinds/* Pod */.w9, (0,model_object/* namespaceOf */.N6)(resource)).value ?? [])
        .filter((pod) => !isPodReady(pod) && descendsFrom(snapshot, pod, resource))
        .flatMap((pod) => podCauses(pod, inquiry).map((c) => ((0,model_object/* createdAt */.CT)(pod) < rolloutAt ? { ...c, outlook: 'open' } : c)));
}
function descendsFrom(snapshot, object, ancestor, generations = 5) {
    const owners = object.metadata.ownerReferences ?? [];
    if (owners.some(({ uid }) => uid === ancestor.metadata.uid))
        return true;
    const owner = controllerOf(object) ?? owners[0];
    if (!owner || generations === 0)
        return false;
    const parent = snapshot.get((0,model_object/* metadataOf */.Nk)((0,model_object/* kindOf */.I)(owner)), (0,model_object/* namespaceOf */.N6)(object), owner.name).value;
    return parent?.metadata.uid === owner.uid && descendsFrom(snapshot, parent, ancestor, generations - 1);
}
/** Many pods with one cause are one finding, told by the pod that is furthest gone. */
function merge(causes) {
    const weight = ({ crash, output }) => crash ? crash.restarts * 2 + Number(crash.down) : Number(Boolean(output));
    const age = ({ pods: [pod] = [] }) => (pod ? (0,model_object/* createdAt */.CT)(pod) : 0);
    const ordered = causes.toSorted((a, b) => weight(b) - weight(a) || age(b) - age(a));
    return [...(0,model_collections/* groupBy */.$z)(ordered, ({ key }) => key).values()].map((group) => ({
        ...group[0],
        pods: group.flatMap(({ pods = [] }) => pods),
    }));
}

;// CONCATENATED MODULE: ./src/health/job.ts







const judgeJob = (job) => {
    // FailureTarget comes first, while the Job's last pods are still stopping.
    const failure = (0,model_object/* holding */.G)(job, 'Failed') ?? (0,model_object/* holding */.G)(job, 'FailureTarget');
    if (failure)
        return (0,health_verdict/* failed */.gz)((0,health_verdict/* quote */.hD)(failure));
    if ((0,model_object/* holding */.G)(job, 'Complete'))
        return (0,health_verdict/* ready */.Gc)('has completed');
    if (job.spec?.suspend)
        return (0,health_verdict/* idle */.N7)('is suspended');
    const { succeeded = 0, failed: retries = 0 } = job.status ?? {};
    const progress = `${succeeded} of ${job.spec?.completions ?? 1} completions`;
    return (0,health_verdict/* waiting */.eg)(retries ? `${progress}, after ${(0,words/* count */.U9)(retries, 'failed pod')}` : progress);
};
const judgeCronJob = (cronJob) => (0,health_verdict/* idle */.N7)(cronJob.spec?.suspend ? 'is suspended' : 'runs on its schedule');
const expiresByItself = (job) => typeof (0,data/* dig */.rO)(job, 'spec', 'ttlSecondsAfterFinished') === 'number';
const FAILURES = [
    'BackoffLimitExceeded',
    'DeadlineExceeded',
    'PodFailurePolicy',
    'FailedIndexes',
    'MaxFailedIndexesExceeded',
];
/** For a Job with a TTL that is not there. `lastSeen` is its last known state. */
function judgeExpiredJob(ref, lastSeen, context) {
    const known = lastSeen && judgeJob(lastSeen, context);
    if (known && known.state !== 'waiting')
        return known;
    const events = (0,model_snapshot/* unlessForbidden */.w3)(context.snapshot.list(kinds/* Event */.Jh, ref.namespace), []);
    if (events.problem)
        return (0,health_verdict/* unknown */.L5)(events.problem);
    const concernsIt = (event) => {
        const { kind, name, uid } = event.involvedObject;
        return lastSeen
            ? uid === lastSeen.metadata.uid
            : kind === 'Job' && name === ref.name && lastSeenAt(event) >= context.rolloutAt;
    };
    const outcome = newestFirst(events.value.filter(concernsIt)).find(({ reason = '' }) => reason === 'Completed' || FAILURES.includes(reason));
    if (outcome?.reason === 'Completed')
        return (0,health_verdict/* ready */.Gc)('completed, and was removed by its TTL');
    if (outcome)
        return (0,health_verdict/* failed */.gz)((0,words/* chain */.cy)('failed, and was removed by its TTL', outcome.reason, outcome.message));
    if (lastSeen)
        return { ...(0,health_verdict/* waiting */.eg)('disappeared while it ran, and left no outcome'), blocked: true };
    return (0,health_verdict/* warn */.R8)((0,health_verdict/* idle */.N7)('was removed by its TTL before it was seen, so its outcome is not known'));
}

;// CONCATENATED MODULE: ./src/health/advisory.ts




const METRICS_DELAY = 5 * duration/* MINUTE */.pY;
const judgeAutoscaler = (autoscaler, { now, rolloutAt }) => {
    const [able, active] = ['AbleToScale', 'ScalingActive'].map((type) => (0,model_object/* conditionOf */.rI)(autoscaler, type));
    if (able?.status === 'False')
        return (0,health_verdict/* warn */.R8)((0,health_verdict/* idle */.N7)((0,words/* chain */.cy)('cannot scale', (0,health_verdict/* quote */.hD)(able))));
    if (active?.status !== 'False' || active.reason === 'ScalingDisabled')
        return (0,health_verdict/* ready */.Gc)('exists');
    const verdict = (0,health_verdict/* idle */.N7)((0,words/* chain */.cy)('has no metrics', (0,health_verdict/* quote */.hD)(active)));
    return now - Math.max((0,duration/* timeOf */.nR)(active.lastTransitionTime) ?? 0, rolloutAt) < METRICS_DELAY ? verdict : (0,health_verdict/* warn */.R8)(verdict);
};
const judgeBudget = ({ status }) => {
    const { expectedPods = 0, desiredHealthy = 0 } = status ?? {};
    if (expectedPods === 0 || desiredHealthy <= expectedPods)
        return (0,health_verdict/* ready */.Gc)('exists');
    return (0,health_verdict/* warn */.R8)((0,health_verdict/* idle */.N7)(`wants ${desiredHealthy} healthy pods and has only ${expectedPods}, so it blocks every eviction`));
};

;// CONCATENATED MODULE: ./src/health/api-extension.ts



const judgeDefinition = (definition) => {
    const names = (0,model_object/* conditionOf */.rI)(definition, 'NamesAccepted');
    if (names?.status === 'False')
        return (0,health_verdict/* blocked */.Z5)((0,words/* chain */.cy)('its names are refused', (0,health_verdict/* quote */.hD)(names)));
    return (0,model_object/* holding */.G)(definition, 'Established') ? (0,health_verdict/* ready */.Gc)('is established') : (0,health_verdict/* waiting */.eg)('is not established');
};
const judgeApiService = (service) => (0,model_object/* holding */.G)(service, 'Available')
    ? (0,health_verdict/* ready */.Gc)('is available')
    : (0,health_verdict/* waiting */.eg)((0,words/* chain */.cy)('is not available', (0,health_verdict/* quote */.hD)((0,model_object/* conditionOf */.rI)(service, 'Available'))));

// EXTERNAL MODULE: ./src/health/custom/conditions.ts
var custom_conditions = __nccwpck_require__(5548);
// EXTERNAL MODULE: ./src/health/custom/vocabulary.ts
var vocabulary = __nccwpck_require__(754);
;// CONCATENATED MODULE: ./src/health/custom/fields.ts
// What a status says outside its conditions: words, flags and counts.



const MAIN_STATE = /^(phase|state|status|health)$/i;
const OTHER_STATE = /(Phase|State|Status|Health)$/;
const FLAG = /^(is)?(ready|healthy|available|synced|applied|succeeded|valid)$/i;
const COMPLAINT = /^(error|errors|errorMessage|failureMessage|failureReason)$/;
/** Not about how things are now. */
const ELSEWHERE = /conditions|history|previous|desired|spec$/i;
function wordSignals(fields, path, keys) {
    const said = ['message', 'reason', 'errorMessage', 'description'].map((key) => (0,data/* textAt */.$6)(fields, key)).find(Boolean);
    return Object.entries(fields).flatMap(([key, value]) => {
        const sense = typeof value === 'string' && keys.test(key) && !ELSEWHERE.test(key) ? (0,vocabulary/* senseOfState */.y)(value) : undefined;
        const final = path === 'status' && MAIN_STATE.test(key) && /^failed$/i.test(String(value));
        return sense ? { sense, final, quote: (0,words/* chain */.cy)(`${path}.${key} is ${String(value)}`, sense !== 'good' && said) } : [];
    });
}
/** The fields that speak for the whole object. */
function mainSignals(object) {
    const status = (0,data/* fieldsAt */.$5)(object, 'status');
    const flags = Object.entries(status).flatMap(([key, value]) => FLAG.test(key) && typeof value === 'boolean'
        ? [
            {
                sense: value ? 'good' : 'busy',
                quote: (0,words/* chain */.cy)(`status.${key} is ${value}`, !value && (0,data/* textAt */.$6)(status, 'message')),
            },
        ]
        : []);
    const health = fields_children(status, 'status').flatMap(({ fields, path }) => path.endsWith(']') ? [] : wordSignals(fields, path, /^health$/));
    return [...wordSignals(status, 'status', MAIN_STATE), ...flags, ...health];
}
/** The fields that speak for a part or a step. They count only where there is no `Ready` condition. */
function minorSignals(object) {
    const status = (0,data/* fieldsAt */.$5)(object, 'status');
    const complaints = Object.entries(status).flatMap(([key, value]) => {
        const [first] = [value].flat();
        const said = typeof first === 'string' ? first : (0,data/* textAt */.$6)(first, 'message');
        return COMPLAINT.test(key) && said ? [{ sense: 'bad', quote: `status.${key} is ${said}` }] : [];
    });
    return [...wordSignals(status, 'status', OTHER_STATE), ...complaints, ...countSignals(object)];
}
/** State words further down, from the shallowest level that has any. For a status that says nothing at its top. */
function deepSignals(object) {
    let level = fields_children((0,data/* fieldsAt */.$5)(object, 'status'), 'status');
    for (let depth = 0; depth < 2; depth++) {
        const signals = level.flatMap(({ fields, path }) => wordSignals(fields, path, MAIN_STATE));
        if (signals.length)
            return signals;
        level = level.flatMap(({ fields, path }) => fields_children(fields, path));
    }
    return [];
}
function fields_children(parent, path) {
    return Object.entries(parent)
        .filter(([key]) => !ELSEWHERE.test(key))
        .flatMap(([key, value]) => Array.isArray(value)
        ? value.map((fields, index) => ({ fields, path: `${path}.${key}[${index}]` }))
        : { fields: value, path: `${path}.${key}` })
        .flatMap(({ fields, path: at }) => ((0,data/* isFields */.Ce)(fields) ? { fields, path: at } : []));
}
const WANTED = [
    'spec.replicas',
    'spec.instances',
    'status.desiredReplicas',
    'status.expectedNodes',
    'status.desiredNumberScheduled',
    'status.replicas',
    'status.size',
];
const REACHED = [
    'availableReplicas',
    'readyReplicas',
    'updatedReplicas',
    'readyInstances',
    'availableNodes',
    'numberReady',
    'ready',
];
function countSignals(object) {
    const wanted = WANTED.map((path) => (0,data/* numberAt */.tk)(object, ...path.split('.'))).find((number) => number !== undefined);
    if (wanted === undefined)
        return [];
    const counts = REACHED.flatMap((key) => typeof (0,data/* dig */.rO)(object, 'status', key) === 'number' ? { key, reached: (0,data/* numberAt */.tk)(object, 'status', key) ?? 0 } : []);
    // Go leaves a count of zero out.
    const noneReady = counts.length > 0 && counts.every(({ key }) => key === 'updatedReplicas');
    return [...counts, ...(noneReady ? [{ key: 'readyReplicas', reached: 0 }] : [])].map(({ key, reached }) => ({
        sense: reached < wanted ? 'busy' : 'good',
        quote: `status.${key} is ${reached} of ${wanted}`,
    }));
}

;// CONCATENATED MODULE: ./src/health/custom/general.ts
// The rule for an operator that has none of its own: gather what the status says, and let the worst of it decide.




const observedGeneration = (object) => (0,custom_conditions/* generationIn */.yc)((0,data/* dig */.rO)(object, 'status', 'observedGeneration'));
/** The verdict, if the status describes an earlier spec. */
function outdatedStatus(object) {
    const { generation = 0 } = object.metadata;
    const observed = observedGeneration(object);
    if (observed !== undefined && observed < generation) {
        // Flux stays at -1 until its first success, and what keeps it from one is in its conditions.
        const trouble = (0,custom_conditions/* conditionSignals */.P_)((0,custom_conditions/* conditionsOf */.yb)((0,data/* dig */.rO)(object, 'status'))).find(({ sense }) => sense === 'bad');
        return (0,health_verdict/* waiting */.eg)(`status.observedGeneration is ${observed}, behind generation ${generation}${trouble ? `; ${trouble.quote}` : ''}`);
    }
    return (0,custom_conditions/* lagsBehind */.wP)((0,custom_conditions/* conditionsOf */.yb)((0,data/* dig */.rO)(object, 'status')), generation)
        ? (0,health_verdict/* waiting */.eg)(`its conditions are older than generation ${generation}`)
        : undefined;
}
/** The verdict, if its own spec tells the operator to leave it be. */
function atRest(object) {
    const key = ['suspend', 'suspended', 'paused'].find((name) => (0,data/* dig */.rO)(object, 'spec', name) === true);
    if (key)
        return (0,health_verdict/* idle */.N7)(`spec.${key} is true`);
    return (0,data/* dig */.rO)(object, 'spec', 'replicas') === 0 && !(0,data/* numberAt */.tk)(object, 'status', 'replicas')
        ? (0,health_verdict/* idle */.N7)('spec.replicas is 0')
        : undefined;
}
/** Nothing, if the status says nothing that the rule can read. */
function judgeByStatus(object) {
    const early = atRest(object) ?? outdatedStatus(object);
    if (early)
        return early;
    const status = (0,data/* fieldsAt */.$5)(object, 'status');
    const { generation = 0 } = object.metadata;
    const conditions = (0,custom_conditions/* conditionsOf */.yb)(status);
    const groups = (0,custom_conditions/* nestedConditions */.gr)(status);
    // A parent that the object has left keeps its old entry for a while.
    const current = groups.filter((group) => !(0,custom_conditions/* lagsBehind */.wP)(group, generation));
    if (groups.length && !current.length && !conditions.length) {
        return (0,health_verdict/* waiting */.eg)(`its conditions are older than generation ${generation}`);
    }
    const summedUp = conditions.some(({ type }) => type === 'Ready');
    const signals = [
        ...(0,custom_conditions/* conditionSignals */.P_)(conditions),
        ...mainSignals(object),
        ...(summedUp ? [] : [...current.flatMap(custom_conditions/* conditionSignals */.P_), ...minorSignals(object)]),
    ];
    const verdict = decide(signals.length ? signals : deepSignals(object), object);
    return (verdict ??
        (Array.isArray(status.conditions) && !status.conditions.length
            ? (0,health_verdict/* waiting */.eg)('status.conditions is still empty')
            : undefined));
}
function decide(signals, object) {
    const final = signals.find((signal) => signal.final);
    if (final)
        return givenUp(final.quote, object);
    const [bad, busy, good] = ['bad', 'busy', 'good'].map((sense) => signals.find((signal) => signal.sense === sense));
    const trouble = bad ?? busy;
    return trouble ? (0,health_verdict/* waiting */.eg)(trouble.quote) : good && (0,health_verdict/* ready */.Gc)(good.quote);
}
/** A final state may be that of the spec before this one. Unless it is known not to be, the operator gets the grace period. */
function givenUp(reason, object) {
    const { generation = 1 } = object.metadata;
    const observed = [
        observedGeneration(object),
        ...(0,custom_conditions/* conditionsOf */.yb)((0,data/* dig */.rO)(object, 'status')).map((condition) => condition.generation),
    ];
    return generation === 1 || observed.includes(generation) ? { ...(0,health_verdict/* failed */.gz)(reason), recoverable: true } : (0,health_verdict/* blocked */.Z5)(reason);
}

;// CONCATENATED MODULE: ./src/health/operators/operator.ts




const find = (object, type) => (0,custom_conditions/* conditionsOf */.yb)((0,data/* dig */.rO)(object, 'status')).find((c) => c.type === type);
/** The condition, if it holds. */
const whenTrue = (object, type) => [find(object, type)].find((c) => c?.status === 'True');
/** For a kind that is only configuration. */
const statusless = () => (0,health_verdict/* ready */.Gc)('exists');
const allStatusless = (...kinds) => Object.fromEntries(kinds.map((kind) => [kind, statusless]));
/** The general rule, for a kind that is known to get a status, however long that takes. */
const awaitsStatus = (object) => judgeByStatus(object) ?? (0,health_verdict/* waiting */.eg)('has no status yet');
/** The general rule, and these conditions must be there and true. */
const requires = (...types) => (object, context) => {
    const verdict = awaitsStatus(object, context);
    const lacking = types.find((type) => !whenTrue(object, type));
    if (verdict.state !== 'ready' || !lacking)
        return verdict;
    const condition = find(object, lacking);
    return (0,health_verdict/* waiting */.eg)(condition ? (0,custom_conditions/* quoteCondition */.iK)(condition) : `has no ${lacking} condition yet`);
};
/** Idle while that condition says that the operator was told to leave it alone. */
const unlessPaused = (type, rule) => (object, context) => {
    const paused = whenTrue(object, type);
    return paused ? (0,health_verdict/* idle */.N7)((0,custom_conditions/* quoteCondition */.iK)(paused)) : rule(object, context);
};

;// CONCATENATED MODULE: ./src/health/operators/argo-rollouts.ts






const judgeRollout = (rollout, { snapshot }) => {
    if (!(0,data/* dig */.rO)(rollout, 'status'))
        return (0,health_verdict/* waiting */.eg)('has no status yet');
    const outdated = outdatedStatus(rollout);
    if (outdated)
        return outdated;
    // With workloadRef, a change to the Deployment does not move the Rollout's own generation.
    const source = (0,data/* textAt */.$6)(rollout, 'spec', 'workloadRef', 'name');
    const deployment = source
        ? snapshot.get({ group: 'apps', kind: 'Deployment' }, rollout.metadata.namespace ?? '', source).value
        : undefined;
    const wanted = deployment?.metadata.generation ??
        (0,custom_conditions/* generationIn */.yc)(rollout.metadata.annotations?.['rollout.argoproj.io/workload-generation']);
    const seen = (0,custom_conditions/* generationIn */.yc)((0,data/* dig */.rO)(rollout, 'status', 'workloadObservedGeneration'));
    if (wanted !== undefined && seen !== undefined && seen < wanted) {
        return (0,health_verdict/* waiting */.eg)(`status.workloadObservedGeneration is ${seen}, behind ${wanted}`);
    }
    const phase = (0,data/* textAt */.$6)(rollout, 'status', 'phase');
    if (!phase)
        return judgeWithoutPhase(rollout);
    const said = (0,words/* chain */.cy)(`status.phase is ${phase}`, (0,data/* textAt */.$6)(rollout, 'status', 'message'));
    if (phase === 'Healthy')
        return (0,health_verdict/* ready */.Gc)(said);
    if (phase === 'Paused')
        return (0,health_verdict/* idle */.N7)(said);
    return phase === 'Degraded' ? givenUp(said, rollout) : (0,health_verdict/* waiting */.eg)(said);
};
/** Before 1.0 there was no phase. */
function judgeWithoutPhase(rollout) {
    const progressing = find(rollout, 'Progressing');
    const broken = whenTrue(rollout, 'InvalidSpec') ??
        (/^(ProgressDeadlineExceeded|RolloutAborted)$/.test(progressing?.reason ?? '') ? progressing : undefined);
    if (broken)
        return givenUp((0,custom_conditions/* quoteCondition */.iK)(broken), rollout);
    if ((0,data/* dig */.rO)(rollout, 'spec', 'paused') === true || (0,data/* listAt */.gT)(rollout, 'status', 'pauseConditions').length) {
        return (0,health_verdict/* idle */.N7)('is paused');
    }
    const wanted = (0,data/* numberAt */.tk)(rollout, 'spec', 'replicas') ?? 1;
    const [total = 0, updated = 0, available = 0] = ['replicas', 'updatedReplicas', 'availableReplicas'].map((key) => (0,data/* numberAt */.tk)(rollout, 'status', key));
    const progress = `${updated} of ${wanted} replicas updated, ${available} available`;
    const serving = (0,data/* textAt */.$6)(rollout, 'status', 'blueGreen', 'activeSelector') ??
        (0,data/* textAt */.$6)(rollout, 'status', 'stableRS') ??
        (0,data/* textAt */.$6)(rollout, 'status', 'canary', 'stableRS');
    const promoted = serving !== undefined && serving === (0,data/* textAt */.$6)(rollout, 'status', 'currentPodHash');
    // Blue-green keeps the old pods for a while after the switch.
    const oldPodsServe = total > updated && !(0,data/* dig */.rO)(rollout, 'spec', 'strategy', 'blueGreen');
    return updated >= wanted && available >= wanted && promoted && !oldPodsServe ? (0,health_verdict/* ready */.Gc)(progress) : (0,health_verdict/* waiting */.eg)(progress);
}

;// CONCATENATED MODULE: ./src/health/operators/argo.ts






/** For what runs once. `Running` is not the end that is waited for. */
const judgeRun = (run) => {
    const phase = (0,data/* textAt */.$6)(run, 'status', 'phase') ?? 'Pending';
    const said = (0,words/* chain */.cy)(`status.phase is ${phase}`, (0,data/* textAt */.$6)(run, 'status', 'message'));
    if (['Succeeded', 'Successful'].includes(phase))
        return (0,health_verdict/* ready */.Gc)(said);
    if (['Failed', 'Error', 'Inconclusive'].includes(phase))
        return (0,health_verdict/* failed */.gz)(said);
    return (0,data/* dig */.rO)(run, 'spec', 'suspend') === true ? (0,health_verdict/* idle */.N7)('spec.suspend is true') : (0,health_verdict/* waiting */.eg)(said);
};
const judgeCronWorkflow = (workflow) => {
    const error = whenTrue(workflow, 'SpecError') ?? whenTrue(workflow, 'SubmissionError');
    return error ? (0,health_verdict/* waiting */.eg)((0,custom_conditions/* quoteCondition */.iK)(error)) : (0,health_verdict/* idle */.N7)('runs on its schedule');
};
const judgeApplication = (application) => {
    // Its conditions have no status: being there is being true.
    const error = (0,data/* listAt */.gT)(application, 'status', 'conditions').find((condition) => (0,data/* textAt */.$6)(condition, 'type')?.endsWith('Error'));
    if (error)
        return (0,health_verdict/* waiting */.eg)((0,words/* chain */.cy)((0,data/* textAt */.$6)(error, 'type'), (0,data/* textAt */.$6)(error, 'message')));
    const [health, sync] = ['health', 'sync'].map((key) => (0,data/* textAt */.$6)(application, 'status', key, 'status'));
    if (!health)
        return (0,health_verdict/* waiting */.eg)('has no status yet');
    const operation = (0,data/* dig */.rO)(application, 'status', 'operationState');
    const phase = (0,data/* textAt */.$6)(operation, 'phase');
    if (phase === 'Running' || (sync !== 'Synced' && (phase === 'Failed' || phase === 'Error'))) {
        return (0,health_verdict/* waiting */.eg)((0,words/* chain */.cy)(`its sync is ${phase}`, (0,data/* textAt */.$6)(operation, 'message')));
    }
    const said = `status.health.status is ${health}, and status.sync.status is ${sync ?? 'Unknown'}`;
    const automated = (0,data/* dig */.rO)(application, 'spec', 'syncPolicy', 'automated');
    const byHand = !automated || (0,data/* dig */.rO)(automated, 'enabled') === false;
    if (health === 'Suspended' || (byHand && sync === 'OutOfSync' && ['Healthy', 'Missing'].includes(health))) {
        return (0,health_verdict/* idle */.N7)(said);
    }
    return health === 'Healthy' && sync === 'Synced' ? (0,health_verdict/* ready */.Gc)(said) : (0,health_verdict/* waiting */.eg)(said);
};
const argo = {
    groups: ['argoproj.io'],
    kinds: {
        Rollout: judgeRollout,
        AnalysisRun: judgeRun,
        Experiment: judgeRun,
        Workflow: judgeRun,
        CronWorkflow: judgeCronWorkflow,
        Application: judgeApplication,
        ApplicationSet: awaitsStatus,
        ...allStatusless('AnalysisTemplate', 'ClusterAnalysisTemplate', 'WorkflowTemplate', 'ClusterWorkflowTemplate', 'WorkflowEventBinding', 'AppProject'),
    },
};

;// CONCATENATED MODULE: ./src/health/operators/cert-manager.ts



const whenReady = requires('Ready');
const certManager = {
    groups: ['cert-manager.io'],
    kinds: {
        Certificate: (certificate, context) => {
            const issuing = find(certificate, 'Issuing');
            // After a failed issuance the next attempt is an hour away.
            const failed = issuing?.status === 'False' && issuing.reason === 'Failed' && !whenTrue(certificate, 'Ready');
            return failed
                ? (outdatedStatus(certificate) ?? givenUp((0,custom_conditions/* quoteCondition */.iK)(issuing), certificate))
                : whenReady(certificate, context);
        },
        '*': whenReady,
    },
};

;// CONCATENATED MODULE: ./src/health/operators/cloudnative-pg.ts




/** Its phases are sentences, and all but one mean that it is not done. */
const judgeCluster = (cluster) => {
    const phase = (0,data/* textAt */.$6)(cluster, 'status', 'phase');
    if (!phase)
        return (0,health_verdict/* waiting */.eg)('has no status yet');
    const said = (0,words/* chain */.cy)(`status.phase is "${phase}"`, (0,data/* textAt */.$6)(cluster, 'status', 'phaseReason'));
    if (phase !== 'Cluster in healthy state')
        return (0,health_verdict/* waiting */.eg)(said);
    const [wanted, up = 0] = [(0,data/* numberAt */.tk)(cluster, 'spec', 'instances') ?? 1, (0,data/* numberAt */.tk)(cluster, 'status', 'readyInstances')];
    return up < wanted ? (0,health_verdict/* waiting */.eg)(`status.readyInstances is ${up} of ${wanted}`) : (0,health_verdict/* ready */.Gc)(said);
};
const judgeBackup = (backup) => {
    const phase = (0,data/* textAt */.$6)(backup, 'status', 'phase') ?? 'pending';
    return (phase === 'completed' ? health_verdict/* ready */.Gc : phase === 'failed' ? health_verdict/* failed */.gz : health_verdict/* waiting */.eg)((0,words/* chain */.cy)(`status.phase is ${phase}`, (0,data/* textAt */.$6)(backup, 'status', 'error')));
};
const judgePooler = (pooler) => {
    const [wanted, up = 0] = [(0,data/* numberAt */.tk)(pooler, 'spec', 'instances') ?? 1, (0,data/* numberAt */.tk)(pooler, 'status', 'instances')];
    return (up < wanted ? health_verdict/* waiting */.eg : health_verdict/* ready */.Gc)(`status.instances is ${up} of ${wanted}`);
};
const cloudNativePg = {
    groups: ['postgresql.cnpg.io'],
    kinds: {
        Cluster: unlessPaused('cnpg.io/hibernation', judgeCluster),
        Backup: judgeBackup,
        Pooler: judgePooler,
        ScheduledBackup: () => (0,health_verdict/* idle */.N7)('runs on its schedule'),
        ...allStatusless('ImageCatalog', 'ClusterImageCatalog'),
        '*': awaitsStatus,
    },
};

;// CONCATENATED MODULE: ./src/health/operators/conventional.ts
// Operators that keep to the conventions. All that they need is the list of what to wait for, and what not to.

const conventional_whenReady = requires('Ready');
const prometheusServer = requires('Available');
const strimziResource = unlessPaused('ReconciliationPaused', conventional_whenReady);
const CONVENTIONAL = [
    { groups: ['bitnami.com'], kinds: { SealedSecret: requires('Synced') } },
    {
        groups: ['monitoring.coreos.com'],
        kinds: {
            Prometheus: prometheusServer,
            PrometheusAgent: prometheusServer,
            Alertmanager: prometheusServer,
            ThanosRuler: prometheusServer,
            ...allStatusless('ServiceMonitor', 'PodMonitor', 'Probe', 'PrometheusRule', 'ScrapeConfig', 'AlertmanagerConfig'),
        },
    },
    {
        groups: ['rabbitmq.com'],
        kinds: { RabbitmqCluster: requires('AllReplicasReady', 'ClusterAvailable'), '*': conventional_whenReady },
    },
    // A node pool's health is reported on its Kafka.
    {
        groups: ['kafka.strimzi.io'],
        kinds: { KafkaNodePool: statusless, KafkaRebalance: awaitsStatus, '*': strimziResource },
    },
    {
        groups: ['karpenter.sh', 'karpenter.k8s.aws', 'karpenter.azure.com'],
        kinds: { ...allStatusless('Provisioner', 'AWSNodeTemplate'), '*': conventional_whenReady },
    },
    { groups: ['*.knative.dev'], kinds: { ...allStatusless('ClusterDomainClaim', 'Image'), '*': conventional_whenReady } },
    {
        groups: [
            'networking.istio.io',
            'security.istio.io',
            'telemetry.istio.io',
            'extensions.istio.io',
            'traefik.io',
            'traefik.containo.us',
        ],
        kinds: { '*': statusless },
    },
];

;// CONCATENATED MODULE: ./src/health/operators/crossplane.ts



const installed = requires('Installed', 'Healthy');
const crossplanePackages = {
    groups: ['pkg.crossplane.io'],
    kinds: {
        Provider: installed,
        Configuration: installed,
        Function: installed,
        ...allStatusless('ControllerConfig', 'DeploymentRuntimeConfig', 'ImageConfig', 'Lock'),
        '*': awaitsStatus,
    },
};
/** Composite resources live in groups of their users' choosing, and the general rule reads them. */
const crossplane = {
    groups: ['*.crossplane.io', '*.upbound.io'],
    kinds: {
        CompositeResourceDefinition: requires('Established'),
        ...allStatusless('Composition', 'CompositionRevision', 'EnvironmentConfig', 'StoreConfig'),
        '*': (object, context) => {
            if (/ProviderConfig(Usage)?$/.test(object.kind))
                return statusless(object, context);
            if (object.metadata.annotations?.['crossplane.io/paused'] === 'true')
                return (0,health_verdict/* idle */.N7)('is paused');
            // Synced comes first, and only says that the provider was reached.
            const managed = (0,data/* dig */.rO)(object, 'spec', 'forProvider') ?? (find(object, 'Synced') && !find(object, 'Succeeded'));
            return (managed ? requires('Ready') : awaitsStatus)(object, context);
        },
    },
};

;// CONCATENATED MODULE: ./src/health/operators/elastic.ts



const judgeHealth = (object) => {
    const [health, phase = 'Ready'] = ['health', 'phase'].map((key) => (0,data/* textAt */.$6)(object, 'status', key));
    const outdated = outdatedStatus(object);
    if (outdated)
        return outdated;
    if (phase !== 'Ready')
        return (phase === 'Invalid' ? health_verdict/* blocked */.Z5 : health_verdict/* waiting */.eg)(`status.phase is ${phase}`);
    if (!health)
        return (0,health_verdict/* waiting */.eg)('has no status.health yet');
    const nodeSets = (0,data/* listAt */.gT)(object, 'spec', 'nodeSets').reduce((sum, set) => sum + ((0,data/* numberAt */.tk)(set, 'count') ?? 0), 0);
    const wanted = nodeSets || ((0,data/* numberAt */.tk)(object, 'status', 'expectedNodes') ?? 0);
    const available = (0,data/* numberAt */.tk)(object, 'status', 'availableNodes') ?? wanted;
    if (available < wanted)
        return (0,health_verdict/* waiting */.eg)(`status.availableNodes is ${available} of ${wanted}`);
    const said = `status.health is ${health}`;
    // One node has nowhere to put a replica shard, so yellow is the best that it gets.
    if (health === 'yellow' && nodeSets === 1) {
        return (0,health_verdict/* warn */.R8)((0,health_verdict/* ready */.Gc)(said), `${said}: its one node cannot hold replica shards`);
    }
    return (health === 'green' ? health_verdict/* ready */.Gc : health_verdict/* waiting */.eg)(said);
};
const KINDS = [
    'Elasticsearch',
    'Kibana',
    'ApmServer',
    'EnterpriseSearch',
    'Beat',
    'Agent',
    'Logstash',
    'ElasticMapsServer',
];
const elastic = {
    groups: ['*.k8s.elastic.co'],
    kinds: Object.fromEntries(KINDS.map((kind) => [kind, judgeHealth])),
};

;// CONCATENATED MODULE: ./src/health/operators/external-secrets.ts





const external_secrets_whenReady = requires('Ready');
const externalSecrets = {
    groups: ['external-secrets.io'],
    kinds: {
        ExternalSecret: (secret, context) => {
            const verdict = external_secrets_whenReady(secret, context);
            // It has no observedGeneration, but this is "GENERATION-HASH".
            const synced = Number(/^(\d+)-/.exec((0,data/* textAt */.$6)(secret, 'status', 'syncedResourceVersion') ?? '')?.[1]);
            const refreshes = (0,duration/* parseDuration */.E9)((0,data/* textAt */.$6)(secret, 'spec', 'refreshInterval') ?? '') !== 0 &&
                (0,data/* dig */.rO)(secret, 'spec', 'refreshPolicy') !== 'CreatedOnce';
            const behind = refreshes && synced < (secret.metadata.generation ?? 0);
            return verdict.state === 'ready' && behind
                ? (0,health_verdict/* waiting */.eg)(`status.syncedResourceVersion is of generation ${synced}`)
                : verdict;
        },
        // Older versions append Ready, PartiallyReady or NotReady, and leave the earlier ones true.
        ClusterExternalSecret: (secret) => {
            const last = (0,custom_conditions/* conditionsOf */.yb)((0,data/* dig */.rO)(secret, 'status')).at(-1);
            if (!last)
                return (0,health_verdict/* waiting */.eg)('has no status yet');
            return (last.type === 'Ready' && last.status === 'True' ? health_verdict/* ready */.Gc : health_verdict/* waiting */.eg)((0,custom_conditions/* quoteCondition */.iK)(last));
        },
        '*': external_secrets_whenReady,
    },
};
const secretGenerators = { groups: ['generators.external-secrets.io'], kinds: { '*': statusless } };

;// CONCATENATED MODULE: ./src/health/operators/flux.ts



const flux_whenReady = requires('Ready');
/** For kinds that were once reconciled, and are now only read by others. */
const ifReconciled = (object, context) => ((0,custom_conditions/* conditionsOf */.yb)((0,data/* dig */.rO)(object, 'status')).length ? flux_whenReady : statusless)(object, context);
const flux = {
    groups: ['*.toolkit.fluxcd.io'],
    kinds: {
        HelmRepository: (repository, context) => ((0,data/* dig */.rO)(repository, 'spec', 'type') === 'oci' ? ifReconciled : flux_whenReady)(repository, context),
        Alert: ifReconciled,
        Provider: ifReconciled,
        '*': flux_whenReady,
    },
};

;// CONCATENATED MODULE: ./src/health/operators/gateway-api.ts






/** Each parent's controller reports for itself, so one parent's acceptance says nothing of another's. */
const judgeRoute = (route, context) => {
    const identify = (ref) => `${(0,data/* textAt */.$6)(ref, 'namespace') ?? (0,model_object/* namespaceOf */.N6)(route)}/${(0,data/* textAt */.$6)(ref, 'name') ?? ''}`;
    const reports = (0,data/* listAt */.gT)(route, 'status', 'parents').map((parent) => ({
        parent: identify((0,data/* dig */.rO)(parent, 'parentRef')),
        conditions: (0,custom_conditions/* conditionsOf */.yb)(parent),
    }));
    const parents = (0,data/* listAt */.gT)(route, 'spec', 'parentRefs').map(identify);
    if (!parents.length)
        return reports.length ? awaitsStatus(route, context) : (0,health_verdict/* idle */.N7)('has no parent');
    const current = reports.filter(({ parent, conditions }) => parents.includes(parent) && !(0,custom_conditions/* lagsBehind */.wP)(conditions, route.metadata.generation ?? 0));
    const verdict = decide(current.flatMap(({ conditions }) => (0,custom_conditions/* conditionSignals */.P_)(conditions)), route);
    const silent = parents.find((parent) => !current.some((report) => report.parent === parent && report.conditions.some(({ type }) => type === 'Accepted')));
    return verdict && (verdict.state !== 'ready' || !silent)
        ? verdict
        : (0,health_verdict/* waiting */.eg)(`its parent ${silent} has not accepted this generation`);
};
const gatewayApi = {
    groups: ['gateway.networking.k8s.io'],
    kinds: {
        GatewayClass: requires('Accepted'),
        // Programmed was called Ready before 0.6.
        Gateway: (gateway, context) => requires(find(gateway, 'Ready') && !find(gateway, 'Programmed') ? 'Ready' : 'Programmed')(gateway, context),
        ...Object.fromEntries(['HTTP', 'GRPC', 'TLS', 'TCP', 'UDP'].map((protocol) => [`${protocol}Route`, judgeRoute])),
        ReferenceGrant: statusless,
    },
};

;// CONCATENATED MODULE: ./src/health/operators/keda.ts



const judgeScaler = unlessPaused('Paused', (scaler, context) => {
    // It stays Ready while its triggers fail and it scales by the fallback.
    const fallback = whenTrue(scaler, 'Fallback');
    return fallback ? (0,health_verdict/* waiting */.eg)((0,custom_conditions/* quoteCondition */.iK)(fallback)) : requires('Ready')(scaler, context);
});
const keda = {
    groups: ['keda.sh'],
    kinds: {
        ScaledObject: judgeScaler,
        ScaledJob: judgeScaler,
        ...allStatusless('TriggerAuthentication', 'ClusterTriggerAuthentication'),
    },
};

;// CONCATENATED MODULE: ./src/health/operators/index.ts











/** The first whose group matches. */
const OPERATORS = [
    argo,
    certManager,
    cloudNativePg,
    crossplanePackages,
    crossplane,
    elastic,
    externalSecrets,
    secretGenerators,
    flux,
    gatewayApi,
    keda,
    ...CONVENTIONAL,
];
function operatorRule({ group, kind }) {
    const { kinds = {} } = OPERATORS.find(({ groups }) => groups.some((pattern) => (0,glob/* matchesGlob */.k)(pattern, group))) ?? {};
    return Object.hasOwn(kinds, kind) ? kinds[kind] : kinds['*'];
}

;// CONCATENATED MODULE: ./src/health/custom/judge-custom.ts






/** How long an unknown operator gets to write a first status. */
const FIRST_STATUS = 10 * duration/* SECOND */.Z2;
const judgeCustom = (object, context) => {
    const verdict = operatorRule((0,model_object/* kindOf */.I)(object))?.(object, context) ?? judgeByStatus(object);
    if (verdict)
        return verdict;
    const { snapshot, now } = context;
    const hasStatus = Object.keys((0,data/* fieldsAt */.$5)(object, 'status')).length > 0;
    if (!hasStatus && !snapshot.resource((0,model_object/* kindOf */.I)(object)).value?.hasStatus)
        return (0,health_verdict/* idle */.N7)('has no status to wait for');
    // A first status often holds only bookkeeping, and the conditions follow.
    if (now - (0,model_object/* createdAt */.CT)(object) < FIRST_STATUS) {
        return (0,health_verdict/* waiting */.eg)(hasStatus ? 'its status says nothing of its health yet' : 'has no status yet');
    }
    return unjudged(object, hasStatus ? 'has a status that says nothing known about its health' : 'has no status');
};
function unjudged({ apiVersion, kind }, reason) {
    const snippet = [
        'rules: |',
        `  - apiVersion: ${apiVersion}`,
        `    kind: ${kind}`,
        "    current: status.phase == 'Ready'",
    ].join('\n');
    return {
        ...(0,health_verdict/* idle */.N7)(reason),
        warning: {
            message: `${reason}, so it passes unjudged`,
            fix: 'Say what ready means for this kind, or write current: "true" if it has no status:',
            snippet,
        },
    };
}

;// CONCATENATED MODULE: ./src/health/generation.ts


/** For built-in controllers, which always report the generation that their status describes. */
function unobserved(object) {
    const { generation = 0 } = object.metadata;
    const observed = (0,data/* numberAt */.tk)(object, 'status', 'observedGeneration') ?? 0;
    return observed < generation ? (0,health_verdict/* waiting */.eg)(`its controller has not seen generation ${generation} yet`) : undefined;
}

;// CONCATENATED MODULE: ./src/health/on-delete.ts


/** Under `OnDelete` nothing replaces a stale pod, so there is nothing to wait for. */
function judgeOnDelete(progress, stale) {
    if (stale <= 0)
        return (0,health_verdict/* ready */.Gc)(progress);
    return (0,health_verdict/* warn */.R8)((0,health_verdict/* ready */.Gc)(progress), `has ${(0,words/* count */.U9)(stale, 'pod')} of an earlier revision, which OnDelete does not replace until you delete them`);
}

;// CONCATENATED MODULE: ./src/health/daemon-set.ts



const judgeDaemonSet = (set) => {
    const early = unobserved(set);
    if (early)
        return early;
    const { desiredNumberScheduled: desired = 0, updatedNumberScheduled: updated = 0, numberAvailable = 0, } = set.status ?? {};
    if (desired === 0)
        return (0,health_verdict/* idle */.N7)('no node matches it');
    const progress = `${numberAvailable} of ${desired} pods available`;
    if (numberAvailable < desired)
        return (0,health_verdict/* waiting */.eg)(progress);
    if (set.spec?.updateStrategy?.type === 'OnDelete')
        return judgeOnDelete(progress, desired - updated);
    return updated < desired ? (0,health_verdict/* waiting */.eg)(`${updated} of ${desired} pods updated`) : (0,health_verdict/* ready */.Gc)(progress);
};

;// CONCATENATED MODULE: ./src/health/scale.ts





const ScaledObject = { group: 'keda.sh', kind: 'ScaledObject' };
const desiredReplicas = (workload) => (0,data/* numberAt */.tk)(workload, 'spec', 'replicas') ?? 1;
function scalerOf(snapshot, kind, workload) {
    const targets = (scaler) => (0,data/* textAt */.$6)(scaler, 'spec', 'scaleTargetRef', 'name') === workload.metadata.name &&
        ((0,data/* textAt */.$6)(scaler, 'spec', 'scaleTargetRef', 'kind') ?? 'Deployment') === workload.kind;
    return (0,model_snapshot/* mapReading */.P2)((0,model_snapshot/* unlessForbidden */.w3)(snapshot.list(kind, (0,model_object/* namespaceOf */.N6)(workload)), []), (scalers) => scalers.find(targets));
}
const autoscalerOf = (snapshot, workload) => scalerOf(snapshot, kinds/* HorizontalPodAutoscaler */.T0, workload);
/** KEDA takes a workload to zero itself, and leaves an HPA whose minimum says otherwise. */
const kedaScalerOf = (snapshot, workload) => scalerOf(snapshot, ScaledObject, workload);
const restsAtZero = (scaler) => !(0,data/* numberAt */.tk)(scaler, 'spec', 'minReplicaCount') ||
    (0,data/* dig */.rO)(scaler, 'spec', 'idleReplicaCount') === 0 ||
    scaler.metadata.annotations?.['autoscaling.keda.sh/paused-replicas'] === '0';
/** The verdict, if the number of replicas asked for decides it. */
function judgeScale(workload, { snapshot, declared }) {
    const desired = desiredReplicas(workload);
    const autoscaler = autoscalerOf(snapshot, workload);
    if (autoscaler.problem)
        return (0,health_verdict/* unknown */.L5)(autoscaler.problem);
    const minimum = autoscaler.value && ((0,data/* numberAt */.tk)(autoscaler.value, 'spec', 'minReplicas') ?? 1);
    if (desired > 0) {
        return desired < (minimum ?? 0)
            ? (0,health_verdict/* waiting */.eg)(`has ${desired} of the ${minimum} replicas that its autoscaler asks for`)
            : undefined;
    }
    const remaining = (0,data/* numberAt */.tk)(workload, 'status', 'replicas') ?? 0;
    if (remaining)
        return (0,health_verdict/* waiting */.eg)(`is scaling to zero, with ${remaining} still to stop`);
    if (desiredReplicas(declared ?? workload) === 0)
        return (0,health_verdict/* idle */.N7)('is scaled to zero');
    const keda = kedaScalerOf(snapshot, workload);
    if (keda.problem)
        return (0,health_verdict/* unknown */.L5)(keda.problem);
    if (minimum === 0 || (keda.value && restsAtZero(keda.value)))
        return (0,health_verdict/* idle */.N7)('is scaled to zero by its autoscaler');
    return (0,health_verdict/* blocked */.Z5)('is scaled to zero, and neither the chart nor an autoscaler says that it should be');
}

;// CONCATENATED MODULE: ./src/health/deployment.ts







const judgeDeployment = (deployment, context) => {
    if (deployment.spec?.paused)
        return (0,health_verdict/* idle */.N7)('is paused');
    const early = unobserved(deployment) ?? judgeScale(deployment, context);
    if (early)
        return early;
    const desired = desiredReplicas(deployment);
    const { replicas = 0, updatedReplicas = 0, availableReplicas = 0 } = deployment.status ?? {};
    const pending = (reason) => missedDeadline(deployment, context) ?? (0,health_verdict/* waiting */.eg)(reason);
    if (updatedReplicas < desired)
        return pending(`${updatedReplicas} of ${desired} replicas updated`);
    // `availableReplicas` counts old pods too, so it means nothing until they are gone.
    if (replicas > updatedReplicas)
        return pending(`${(0,words/* count */.U9)(replicas - updatedReplicas, 'old replica')} still in place`);
    if (availableReplicas < updatedReplicas) {
        return pending(`${availableReplicas} of ${updatedReplicas} replicas available`);
    }
    return (0,health_verdict/* ready */.Gc)(`${availableReplicas} of ${desired} replicas available`);
};
/** The condition outlives its rollout when a later one goes back to a ReplicaSet that exists already. */
function missedDeadline(deployment, { snapshot, rolloutAt }) {
    const progressing = (0,model_object/* conditionOf */.rI)(deployment, 'Progressing');
    if (progressing?.reason !== 'ProgressDeadlineExceeded')
        return undefined;
    if (((0,duration/* timeOf */.nR)(progressing.lastUpdateTime) ?? Infinity) <= rolloutAt)
        return undefined;
    const named = /^ReplicaSet "(.+?)"/.exec(progressing.message ?? '')?.[1];
    const current = currentReplicaSet(snapshot, deployment);
    if (current.problem || (named && current.value && named !== current.value.metadata.name))
        return undefined;
    return { ...(0,health_verdict/* failed */.gz)((0,health_verdict/* quote */.hD)(progressing)), recoverable: true };
}

;// CONCATENATED MODULE: ./src/health/pod.ts



const judgePod = (pod) => {
    const { phase = 'Pending', reason, message } = pod.status ?? {};
    if (phase === 'Succeeded')
        return (0,health_verdict/* ready */.Gc)('has completed');
    if (phase === 'Failed')
        return (0,health_verdict/* failed */.gz)((0,words/* chain */.cy)('has failed', reason, message));
    return isPodReady(pod) ? (0,health_verdict/* ready */.Gc)('is ready') : (0,health_verdict/* waiting */.eg)(`is ${phase.toLowerCase()} and not ready`);
};

;// CONCATENATED MODULE: ./src/health/replica-set.ts



const judgeReplicaSet = (set, context) => {
    const desired = desiredReplicas(set);
    const available = set.status?.availableReplicas ?? 0;
    const progress = `${available} of ${desired} replicas available`;
    return unobserved(set) ?? judgeScale(set, context) ?? (available < desired ? (0,health_verdict/* waiting */.eg)(progress) : (0,health_verdict/* ready */.Gc)(progress));
};

;// CONCATENATED MODULE: ./src/health/service.ts

const addressOf = ({ status }) => status?.loadBalancer?.ingress?.map(({ hostname, ip }) => hostname ?? ip).find(Boolean);
const judgeService = (service) => {
    if (service.spec?.type !== 'LoadBalancer')
        return (0,health_verdict/* ready */.Gc)('exists');
    const address = addressOf(service) ?? service.spec.externalIPs?.[0];
    return address ? (0,health_verdict/* ready */.Gc)(`has the address ${address}`) : (0,health_verdict/* waiting */.eg)('its load balancer has no address');
};
/** Many ingress controllers never publish an address, so its absence proves nothing. */
const judgeIngress = (ingress) => {
    const address = addressOf(ingress);
    return address ? (0,health_verdict/* ready */.Gc)(`has the address ${address}`) : (0,health_verdict/* warn */.R8)((0,health_verdict/* idle */.N7)('has no address yet'));
};

;// CONCATENATED MODULE: ./src/health/stateful-set.ts




const judgeStatefulSet = (set, context) => {
    const early = unobserved(set) ?? judgeScale(set, context);
    if (early)
        return early;
    const desired = desiredReplicas(set);
    const { replicas = 0, readyReplicas = 0, updatedReplicas = 0, availableReplicas = 0 } = set.status ?? {};
    const { type, rollingUpdate } = set.spec?.updateStrategy ?? {};
    // Old servers do not report availability, and have no minReadySeconds to make it differ.
    const up = set.spec?.minReadySeconds ? availableReplicas : readyReplicas;
    const progress = `${up} of ${desired} replicas ready`;
    if (up < desired)
        return (0,health_verdict/* waiting */.eg)(progress);
    if (replicas > desired)
        return (0,health_verdict/* waiting */.eg)(`is scaling down from ${replicas} to ${desired} replicas`);
    if (type === 'OnDelete')
        return judgeOnDelete(progress, desired - updatedReplicas);
    const due = Math.max(desired - (rollingUpdate?.partition ?? 0), 0);
    if (updatedReplicas < due)
        return (0,health_verdict/* waiting */.eg)(`${updatedReplicas} of ${due} replicas updated`);
    return (0,health_verdict/* ready */.Gc)(due < desired ? `${progress}, ${due} updated as the partition asks` : progress);
};

;// CONCATENATED MODULE: ./src/health/webhook.ts



const SERVICE_NAME = 'kubernetes.io/service-name';
/** Until its Service has a ready endpoint, a webhook that fails closed refuses every request that it matches. */
const judgeWebhooks = ({ webhooks = [] }, { snapshot }) => {
    const strict = webhooks.flatMap(({ name, failurePolicy = 'Fail', clientConfig: { service } }) => failurePolicy === 'Fail' && service ? [{ name, service }] : []);
    const served = (0,model_snapshot/* all */.Q7)(strict.map(({ service }) => isServed(snapshot, service.namespace, service.name)));
    if (served.problem)
        return (0,health_verdict/* unknown */.L5)(served.problem);
    const down = strict[served.value.indexOf(false)];
    if (down) {
        return (0,health_verdict/* waiting */.eg)(`webhook ${down.name} has no ready endpoint behind Service ${down.service.namespace}/${down.service.name}`);
    }
    return (0,health_verdict/* ready */.Gc)(strict.length ? 'its Services have ready endpoints' : 'exists');
};
function isServed(snapshot, namespace, name) {
    if (snapshot.get(kinds/* Service */.kl, namespace, name).value?.spec?.type === 'ExternalName')
        return { value: true };
    const served = snapshot.resource(kinds/* EndpointSlice */.uL);
    if (served.problem)
        return served;
    const slices = served.value?.version === 'v1' ? snapshot.list(kinds/* EndpointSlice */.uL, namespace, { [SERVICE_NAME]: name }) : undefined;
    if (!slices || slices.problem?.type === 'forbidden') {
        return (0,model_snapshot/* mapReading */.P2)(snapshot.get(kinds/* Endpoints */.Rs, namespace, name), (found) => found?.subsets?.some((s) => s.addresses?.length) ?? false);
    }
    // The server writes `null` for a slice without endpoints.
    const hasReady = (slice) => slice.endpoints?.some(({ conditions }) => conditions?.ready !== false);
    return (0,model_snapshot/* mapReading */.P2)(slices, (found) => found.some((slice) => slice.metadata.labels?.[SERVICE_NAME] === name && hasReady(slice)));
}

;// CONCATENATED MODULE: ./src/health/judge.ts
















const rule = (kind, judge) => [(0,model_object/* kindKey */._V)(kind), judge];
const BUILT_IN = new Map([
    rule(kinds/* APIService */.Wn, judgeApiService),
    rule(kinds/* CronJob */.yK, judgeCronJob),
    rule(kinds/* CustomResourceDefinition */.lZ, judgeDefinition),
    rule(kinds/* DaemonSet */.rS, judgeDaemonSet),
    rule(kinds/* Deployment */.Sn, judgeDeployment),
    rule(kinds/* HorizontalPodAutoscaler */.T0, judgeAutoscaler),
    rule(kinds/* Ingress */.Gu, judgeIngress),
    rule(kinds/* Job */._O, judgeJob),
    rule(kinds/* MutatingWebhookConfiguration */.d4, judgeWebhooks),
    rule(kinds/* PersistentVolumeClaim */.id, judgeClaim),
    rule(kinds/* Pod */.w9, judgePod),
    rule(kinds/* PodDisruptionBudget */.iG, judgeBudget),
    rule(kinds/* ReplicaSet */.np, judgeReplicaSet),
    rule(kinds/* ReplicationController */.F0, judgeReplicaSet),
    rule(kinds/* Service */.kl, judgeService),
    rule(kinds/* StatefulSet */.Vf, judgeStatefulSet),
    rule(kinds/* ValidatingWebhookConfiguration */.VQ, judgeWebhooks),
]);
const userRuleFor = (object, rules) => rules?.get((0,model_object/* kindKey */._V)((0,model_object/* kindOf */.I)(object)).toLowerCase());
function judge(object, context, userRules) {
    if ((0,model_object/* isTerminating */.fy)(object))
        return (0,health_verdict/* waiting */.eg)((0,words/* chain */.cy)('is being deleted', (0,words/* some */.zN)(object.metadata.finalizers ?? [])));
    const kind = (0,model_object/* kindOf */.I)(object);
    const chosen = userRuleFor(object, userRules) ?? BUILT_IN.get((0,model_object/* kindKey */._V)(kind));
    if (chosen)
        return chosen(object, context);
    return kinds/* isBuiltIn */.qi(kind) ? (0,health_verdict/* ready */.Gc)('exists') : judgeCustom(object, context);
}

;// CONCATENATED MODULE: ./src/readiness/stability.ts





/** Five seconds, and one more because a start time is rounded down. */
const PROBATION = 6 * duration/* SECOND */.Z2;
/**
 * Why a workload that its controller calls ready is not to be trusted yet. A controller's counts trail its pods, and a
 * container without a readiness probe is "ready" from its first instant until it dies.
 */
function doubtAbout(workload, { snapshot, now, policy }) {
    const { value, problem } = currentPods(snapshot, workload);
    const onProbation = policy.stableFor === 'auto';
    if (problem) {
        const probed = (0,data/* listAt */.gT)(podTemplateOf(workload), 'spec', 'containers').every((container) => (0,data/* dig */.rO)(container, 'readinessProbe'));
        return problem.type === 'forbidden' && (probed || !onProbation) ? undefined : (0,health_verdict/* unknown */.L5)(problem);
    }
    const pods = value.filter(isActive);
    if (!pods.length)
        return workload.kind === 'Pod' ? undefined : (0,health_verdict/* waiting */.eg)('has no running pod');
    const unready = pods.find((pod) => !isPodReady(pod));
    if (unready)
        return (0,health_verdict/* waiting */.eg)(`pod ${unready.metadata.name} is not ready`);
    const unproven = onProbation
        ? pods.flatMap(containersOf).find((container) => isUnproven(container, now, policy.patient))
        : undefined;
    return unproven && (0,health_verdict/* waiting */.eg)(`${unproven.role} ${unproven.spec.name} has no readiness probe and has only just started`);
}
function isUnproven({ role, spec, status }, now, patient) {
    if (role === 'init container' || spec.readinessProbe || !status?.state?.running)
        return false;
    const ranFor = now - ((0,duration/* timeOf */.nR)(status.state.running.startedAt) ?? 0);
    const crash = status.lastState?.terminated;
    // One that died young has to outlive its last run.
    if (crash && lengthOf(crash) < duration/* MINUTE */.pY)
        return ranFor < lengthOf(crash) + PROBATION;
    return patient && ranFor < PROBATION;
}
/** For an explicit `stable-for`. A restart or a new pod between two looks starts the clock again. */
function notStableYet(key, pods, verdict, { now, memory, policy }) {
    if (policy.stableFor === 'auto' || !policy.patient)
        return undefined;
    const runs = pods
        .map((pod) => [pod.metadata.uid, ...containersOf(pod).map(({ status }) => status?.restartCount)].join())
        .sort();
    const held = now - memory.since(`ready ${key} ${runs.join()}`, now);
    return held < policy.stableFor
        ? (0,health_verdict/* waiting */.eg)(`${verdict.reason}, for ${(0,duration/* formatDuration */.a3)(held)} of the ${(0,duration/* formatDuration */.a3)(policy.stableFor)} asked`)
        : undefined;
}

;// CONCATENATED MODULE: ./src/readiness/object.ts














function judgeTarget(target, bench) {
    const { snapshot, now, policy, memory, closing } = bench;
    const { ref, rollout, declared } = target;
    const key = (0,model_object/* refKey */.XF)(ref);
    const ignored = isIgnored(policy.ignore, ref);
    const context = { snapshot, now, declared: declared?.object, rolloutAt: rollout.startedAt };
    const hint = declared && (0,helm_manifest/* expectedLabels */.kK)(declared.object, rollout.appliedByHelm);
    const { value: live, problem } = snapshot.get(declared ? (0,model_object/* kindOf */.I)(declared.object) : ref, ref.namespace, ref.name, hint);
    if (problem && declared)
        askAhead(declared.object, ref, snapshot);
    const pods = (live && isWorkload(live) && currentPods(snapshot, live).value) || [];
    const verdict = problem
        ? (0,health_verdict/* unknown */.L5)(problem)
        : live
            ? judgeLive(live, key, pods, context, bench)
            : judgeAbsent(ref, context);
    if ((0,health_verdict/* passes */.WE)(verdict)) {
        memory.evidence.delete(key);
        return { ...target, ignored, live, verdict, causes: [], readyAt: live && readyTime(live, pods) };
    }
    const inquiry = { snapshot, now, closing, rolloutAt: rollout.startedAt, logLines: policy.logLines };
    const current = live && verdict.state !== 'unknown' && (closing || !ignored) ? diagnose(live, verdict.reason, inquiry) : [];
    const present = new Set(pods.filter(isActive).map(({ metadata }) => metadata.uid));
    const stillThere = (pod) => present.has(pod.metadata.uid) || (live !== undefined && !isWorkload(live));
    const causes = keepEvidence(current, memory.evidence.get(key) ?? [], stillThere);
    memory.evidence.set(key, causes);
    return { ...target, ignored, live, verdict, causes };
}
/** What a workload's rule will ask for once the workload has arrived. Asking now saves a round trip. */
function askAhead(declared, { namespace }, snapshot) {
    if (!['Deployment', 'StatefulSet', 'DaemonSet'].includes(declared.kind) || !isWorkload(declared))
        return;
    const workload = { ...declared, metadata: { ...declared.metadata, namespace } };
    currentPods(snapshot, workload);
    if (workload.kind !== 'DaemonSet')
        autoscalerOf(snapshot, workload);
}
function judgeLive(live, key, pods, context, bench) {
    const verdict = judge(live, context, bench.policy.rules);
    if (verdict.state !== 'ready' || live.kind === 'Job')
        return verdict;
    const byOurRule = isWorkload(live) && !userRuleFor(live, bench.policy.rules);
    return ((byOurRule ? doubtAbout(live, bench) : undefined) ??
        notStableYet(key, pods.filter(isActive), verdict, bench) ??
        verdict);
}
function judgeAbsent(ref, context) {
    const { snapshot, declared } = context;
    if (!snapshot.resource(ref).value)
        return (0,health_verdict/* blocked */.Z5)(`does not exist: the cluster does not serve ${(0,model_object/* kindKey */._V)(ref)}`);
    const lastSeen = (0,model_object/* sameKind */.Nc)(ref, kinds/* Job */._O) ? snapshot.lastSeen(ref) : undefined;
    return (0,model_object/* sameKind */.Nc)(ref, kinds/* Job */._O) && expiresByItself(lastSeen ?? declared)
        ? judgeExpiredJob(ref, lastSeen, context)
        : (0,health_verdict/* blocked */.Z5)('does not exist');
}
function readyTime(live, pods) {
    if (live.kind === 'Job')
        return (0,duration/* timeOf */.nR)((0,data/* dig */.rO)(live, 'status', 'completionTime'));
    const conditions = pods.length
        ? pods.filter(isActive).map((pod) => (0,model_object/* conditionOf */.rI)(pod, 'Ready'))
        : (0,data/* listAt */.gT)(live, 'status', 'conditions');
    return (0,duration/* latest */.IW)(conditions.map((condition) => (0,duration/* timeOf */.nR)((0,data/* dig */.rO)(condition, 'lastTransitionTime'))));
}

;// CONCATENATED MODULE: ./src/teardown/hooks.ts





/** The pre-delete and post-delete hooks that Helm waits for, judged like any other workload. */
function judgeDeleteHooks(release, bench) {
    const rollout = { release: release.name, startedAt: 0, pending: false, appliedByHelm: true };
    const awaited = release.hooks.filter((hook) => isDeleteHook(hook) && ['Job', 'Pod'].includes(hook.object.kind));
    return awaited.map((declared) => {
        const ref = (0,model_snapshot/* locate */.x5)(bench.snapshot, declared.object, release.namespace);
        return judgeTarget({ ref, rollout, declared, hook: declared.events }, bench);
    });
}
/** A hook in trouble is the cause of whatever Helm then says, so it comes first. */
const hookFindings = (hooks) => hooks
    .filter(({ verdict, causes }) => verdict.state === 'failed' || causes.some(({ stage }) => stage !== 'starting'))
    .flatMap((hook) => objectFindings(hook, true))
    .map((finding) => ({ ...finding, rank: report_assessment/* RANK */.Vz.release }));

;// CONCATENATED MODULE: ./src/teardown/record.ts
// Helm's side of a teardown: its record, its uninstall and its hooks.











/** A failure that comes back word for word so many times is no accident. */
const MAX_REPEATS = 6;
function judgeRecord(census, busy, bench) {
    const { snapshot, policy, work } = bench;
    const { inventory, release } = census.doomed;
    const run = work.uninstalls.get(releaseKey(inventory));
    const { value: [history] = [], problem } = policy.manifest ? {} : findHistories(snapshot, inventory, policy.driver);
    const status = history?.revisions[0].status;
    const recorded = policy.manifest
        ? policy.uninstall && !run
        : problem !== undefined || (status ?? 'uninstalled') !== 'uninstalled';
    const installed = recorded || run?.running === true;
    const hooks = release && (run || status === 'uninstalling') ? judgeDeleteHooks(release, bench) : [];
    const step = problem ? { state: 'working' } : nextStep({ census, history, run, hooks, installed, busy }, bench);
    const { state, message, fix, order } = step;
    const subject = (0,report/* releaseSubject */._d)(inventory);
    const error = (words, rank) => ({ ...subject, level: 'error', rank, message: words });
    const own = message && message !== run?.failed?.message ? [{ ...error(message, busy ? report_assessment/* RANK */.Vz.note : report_assessment/* RANK */.Vz.release + 2), fix }] : [];
    // Helm's failures are never swallowed, not even those that a later attempt made good.
    const helmSaid = (0,model_collections/* uniqueBy */.pD)((run?.failures ?? []).toReversed(), (failure) => failure.message).map((failure) => ({
        ...error(failure.message, report_assessment/* RANK */.Vz.release + 1),
        level: failure === run?.failed && state !== 'done' ? 'error' : 'warning',
    }));
    return {
        state,
        installed,
        objects: message ? [{ ...subject, state: status ?? 'present', reason: message, blocking: true }] : [],
        findings: [...(state === 'done' ? [] : hookFindings(hooks)), ...helmSaid, ...own],
        problems: problem ? [problem] : [],
        writes: order ? [order] : [],
        secrets: hooks.flatMap(({ causes }) => causes.flatMap(({ secrets = [] }) => secrets)),
    };
}
function nextStep(situation, bench) {
    const { census, history, run, installed } = situation;
    if (run?.running)
        return { state: 'working', message: 'helm uninstall is running' };
    const newest = history?.revisions[0];
    if (installed && newest && isRedeployment(newest, census.doomed.release)) {
        return {
            state: 'failed',
            message: `was deployed again (revision ${newest.number}) during the teardown, and is left alone`,
        };
    }
    if (installed && bench.policy.uninstall && (!run || isWorthRetrying(run)))
        return startUninstall(situation);
    if (run?.failed && (installed || run.failed.type !== 'transient')) {
        return { state: 'failed', message: run.failed.message };
    }
    return installed && history ? unattended(history, situation, bench) : { state: 'done' };
}
/** While Helm purges the records, an older one may be the newest for a moment. */
function isRedeployment({ status, stored }, chosen) {
    const record = chosen?.record;
    return (status !== 'superseded' &&
        (0,model_object/* createdAt */.CT)(stored) >= (record?.storedAt ?? 0) &&
        stored.metadata.uid !== record?.stored.metadata.uid);
}
const isWorthRetrying = ({ failed, failures }) => failed?.type === 'transient' &&
    failures.slice(-MAX_REPEATS).filter(({ message }) => message === failed.message).length < MAX_REPEATS;
function startUninstall({ census: { doomed, adopted: [adopted], }, history, }) {
    if (adopted) {
        const object = `${adopted.ref.kind} ${adopted.ref.name}`;
        const message = `is not uninstalled, because Helm would delete ${object}, which now belongs to release ${releaseKey(adopted.owner)}`;
        return { state: 'failed', message };
    }
    // Helm's requests have no timeout. Without hooks to wait for, a run that takes longer than this is hung.
    const patience = doomed.release?.hooks.some(isDeleteHook)
        ? undefined
        : (15 + doomed.inventory.entries.length / 2) * duration/* SECOND */.Z2;
    return {
        state: 'working',
        message: 'is about to be uninstalled',
        order: { uninstall: doomed.inventory, driver: history?.driver, patience },
    };
}
/** The release is installed, and this step is not the one to uninstall it. */
function unattended(history, { hooks, busy }, bench) {
    const [newest] = history.revisions;
    const command = (0,words/* shellLine */.Tg)('helm', 'uninstall', history.name, '-n', history.namespace);
    const blocked = (message, fix) => ({
        state: outlastsGrace(releaseKey(history), bench) ? 'failed' : 'working',
        message,
        fix,
    });
    if (newest.status !== 'uninstalling') {
        return blocked(`revision ${newest.number} is ${newest.status}, and nobody is uninstalling it`, `Set uninstall: true, or run ${command} first.`);
    }
    const onRecord = readRevision(bench.snapshot, newest).value?.hooks.find((hook) => isDeleteHook(hook) && hook.phase === 'Failed');
    const failed = hooks.find(({ verdict }) => verdict.state === 'failed')?.ref.name ?? onRecord?.object.metadata.name;
    if (failed) {
        return blocked(`is stuck in uninstalling: its hook ${failed} failed`, `Mend the hook and uninstall again, or skip it: ${command} --no-hooks`);
    }
    if (busy || hooks.some(({ live, verdict }) => live && !(0,health_verdict/* passes */.WE)(verdict))) {
        return { state: 'working', message: 'is uninstalling' };
    }
    return blocked('is stuck in uninstalling, and nothing of it is being deleted', `Set uninstall: true, or run ${command} again.`);
}

;// CONCATENATED MODULE: ./src/teardown/release.ts













/** Where the teardown of one release stands, and what to write next. */
function judgeTeardown(chosen, bench) {
    if (chosen.problem) {
        return { ...NOTHING_TO_DO, state: 'failed', problems: [chosen.problem], doomed: chosen, fates: [] };
    }
    const { policy, work } = bench;
    const census = takeCensus(chosen, bench);
    const { members, doomed } = census;
    const { name, namespace } = doomed.inventory;
    const terminating = members
        .filter(({ object, ignored }) => (0,model_object/* isTerminating */.fy)(object) && !ignored)
        .map(({ object }) => object);
    const record = judgeRecord(census, terminating.length > 0, bench);
    const circumstances = { namespace, installed: record.installed, restraint: restraintOn(census, bench) };
    const fates = fatesOf(members, circumstances, bench);
    const having = (effect) => fates.filter((fate) => fate.effect === effect);
    const problems = [...census.problems, ...record.problems];
    const deletable = having('delete').map(({ member }) => member.object);
    const part = {
        state: 'working',
        doomed: {
            ...doomed,
            secrets: [...new Set([...doomed.secrets, ...record.secrets])],
            existed: doomed.existed || deletable.length > 0,
        },
        fates,
        problems: [
            ...problems,
            ...members.map(({ object }) => work.refusals.get(object.metadata.uid ?? '')).filter(model_collections/* isPresent */.Wo),
        ],
        objects: [
            ...record.objects,
            ...fates.map((fate) => fateStatus(name, fate)),
            ...census.gone.map((ref) => ({ ...(0,report/* subjectOf */.et)(name, ref), state: 'gone', reason: '', blocking: false })),
        ],
        findings: [
            ...record.findings,
            // While Helm is not done, it is too early to call anything left over.
            ...fates
                .filter(({ state }) => !record.installed || state === 'terminating')
                .flatMap((fate) => fateFindings(name, fate)),
            ...caveatsOf(census),
        ],
        writes: [],
    };
    if (problems.some(model_snapshot/* isPermanent */.lE) || record.state === 'failed')
        return { ...part, state: 'failed' };
    if (problems.length)
        return part;
    if (policy.dryRun && (record.writes.length || (deletable.length && !record.installed)))
        return rehearse(part, census);
    if (record.state === 'working')
        return { ...part, writes: record.writes };
    if (deletable.length) {
        return { ...part, writes: nextDeletions(deletable, terminating).map((object) => ({ delete: object })) };
    }
    if (having('wait').length)
        return part;
    // A namespace that is being deleted takes the record first, and the other objects a moment later.
    if (having('overdue').length) {
        return outlastsGrace(`overdue ${releaseKey(doomed.inventory)}`, bench) ? { ...part, state: 'failed' } : part;
    }
    return { ...part, state: having('fail').length ? 'failed' : 'done' };
}
/** Leftovers are deleted only when the release is known to be gone. */
function restraintOn({ doomed, members }, { snapshot, policy }) {
    if (policy.leftovers !== 'delete')
        return undefined;
    if (policy.manifest) {
        const standing = members.some(({ tie, kept, object }) => tie === 'manifest' && !kept && !(0,model_object/* isTerminating */.fy)(object));
        return standing && !(policy.dryRun && policy.uninstall) ? 'the release may still be installed' : undefined;
    }
    return !doomed.release && recordsAreHidden(snapshot, doomed.inventory)
        ? "the release's record may be where it cannot be read"
        : undefined;
}

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __nccwpck_require__(1916);
;// CONCATENATED MODULE: ./src/helm/absence.ts
// What can be said of a release that has no record.






/** The nearest names in its namespace, and the same name elsewhere, as far as they may be listed. */
function suggestions(snapshot, id, driver) {
    const beside = findHistories(snapshot, { namespace: id.namespace, name: '*' }, driver).value;
    const elsewhere = findHistories(snapshot, { namespace: '*', name: id.name }, driver).value ?? [];
    const nearest = (beside ?? []).map(({ name }) => name).sort((a, b) => (0,mod/* distance */.Io)(a, id.name) - (0,mod/* distance */.Io)(b, id.name));
    return [
        ...(beside ? [nearest.length ? `the nearest there: ${(0,words/* some */.zN)(nearest)}` : 'it has no releases at all'] : []),
        ...(elsewhere.length ? [`found in namespace ${(0,words/* some */.zN)(elsewhere.map(({ namespace }) => namespace))}`] : []),
    ];
}
/** Tiller keeps protobuf records in its own namespace. They are recognised, not read. */
function tillerProblem(snapshot, id) {
    if (isPattern(id))
        return undefined;
    const labels = { OWNER: 'TILLER', NAME: id.name };
    const records = ['kube-system', id.namespace].flatMap((namespace) => snapshot.list((0,model_object/* metadataOf */.Nk)(kinds/* ConfigMap */.zk), namespace, labels).value ?? []);
    const isLive = (status = '') => !['DELETED', 'SUPERSEDED'].includes(status);
    if (!records.some(({ metadata }) => selects(fromLabels(labels), metadata.labels) && isLive(metadata.labels?.STATUS))) {
        return undefined;
    }
    const command = `${(0,words/* shellLine */.Tg)('helm', 'get', 'manifest', id.name)} > manifest.yaml`;
    return {
        type: 'fatal',
        message: `${id.name} is a Helm 2 (Tiller) release: run \`${command}\` with Helm 2, and set the input manifest: manifest.yaml`,
    };
}

;// CONCATENATED MODULE: ./src/teardown/selection.ts






/** Chosen once, so that a release that appears during the run is never swept up. */
function selection_select(bench) {
    const { policy, now, snapshot } = bench;
    // Without discovery, a cluster-scoped object would be filed under a namespace.
    const found = (0,model_snapshot/* all */.Q7)([
        ...policy.releases.map((pattern) => matches(pattern, bench)),
        (0,model_snapshot/* mapReading */.P2)(snapshot.catalog(), () => []),
    ]);
    return (0,model_snapshot/* mapReading */.P2)(found, (lists) => {
        const candidates = (0,model_collections/* uniqueBy */.pD)(lists.flat(), ({ inventory }) => releaseKey(inventory));
        const { olderThan } = policy;
        const isDue = ({ inventory: { deployedAt = Infinity }, problem }) => olderThan === undefined || problem !== undefined || now - deployedAt >= olderThan;
        const young = candidates.filter((candidate) => !isDue(candidate) && candidate.release);
        return { doomed: candidates.filter(isDue), young: young.map(({ inventory }) => inventory) };
    });
}
function matches(pattern, bench) {
    const { snapshot, policy } = bench;
    if (policy.manifest)
        return { value: [doom(pattern, [releaseFromManifest(pattern, policy.manifest)], bench)] };
    const histories = findHistories(snapshot, pattern, policy.driver);
    if (histories.problem)
        return histories;
    return (0,model_snapshot/* mapReading */.P2)((0,model_snapshot/* all */.Q7)(histories.value.map((history) => fromHistory(history, bench))), (recorded) => {
        if (isPattern(pattern)) {
            return [
                ...recorded,
                ...policy.saved.filter((saved) => matchesRelease(pattern, saved)).map((id) => doom(id, [], bench)),
            ];
        }
        if (recorded.length)
            return recorded;
        const absent = doom(pattern, [], bench);
        return [{ ...absent, problem: absent.inventory.entries.length ? undefined : tillerProblem(snapshot, pattern) }];
    });
}
function fromHistory(history, bench) {
    const revisions = history.revisions.map((revision) => readRevision(bench.snapshot, revision));
    const transient = revisions.find(({ problem }) => problem?.type === 'transient')?.problem;
    if (transient)
        return { problem: transient };
    // An older record that is damaged only makes the inventory poorer.
    const releases = revisions.map(({ value }) => value).filter(model_collections/* isPresent */.Wo);
    return { value: { ...doom(history, releases, bench), problem: revisions[0]?.problem } };
}
/** `revisions` come newest first. */
function doom(id, revisions, { snapshot, policy }) {
    const saved = policy.saved.filter((inventory) => releaseKey(inventory) === releaseKey(id));
    const [newest = emptyInventory(id), ...older] = [
        ...revisions.map((release) => inventoryOf(snapshot, release)),
        ...saved,
    ];
    const inventory = older.reduce(mergeInventories, newest);
    const [release] = revisions;
    const existed = release ? Boolean(release.record) : saved.some(({ gone }) => !gone);
    return { inventory, release, secrets: revisions.flatMap(declaredSecrets), tracked: [], existed, searched: false };
}

;// CONCATENATED MODULE: ./src/teardown/assess.ts















/** Whether the releases are gone, what holds them if not, and what to write next. */
function assessTeardown(view, policy, work, previous) {
    const bench = { ...view, policy, work, memory: new Memory(previous?.memory) };
    const selection = previous?.selected ? { value: previous.selected } : selection_select(bench);
    const { doomed = [], young = [] } = selection.value ?? {};
    const releases = doomed.map((chosen) => previous?.concluded.get(releaseKey(chosen.inventory)) ?? judgeTeardown(chosen, bench));
    const isConcluded = (part) => part.state !== 'working' && (view.closing || previous?.concluded.has(releaseKey(part.doomed.inventory)));
    const namespaces = [...(0,model_collections/* groupBy */.$z)(policy.deleteNamespace ? releases : [], (part) => part.doomed.inventory.namespace)]
        .filter(([, within]) => within.every(({ state }) => state === 'done'))
        .map(([name, within]) => ({ name, ...judgeNamespace(name, within, bench) }));
    const awaited = doomed.length && !policy.dryRun ? policy.waitFor.map((pattern) => judgeAwaited(pattern, bench)) : [];
    const parts = [...releases, ...namespaces, ...awaited];
    const problems = [...(selection.problem ? [selection.problem] : []), ...parts.flatMap((part) => part.problems)];
    const states = new Set(parts.map(({ state }) => state));
    const working = states.has('working') || selection.problem?.type === 'transient';
    const emptied = new Set(namespaces.filter(({ state }) => state === 'done').map(({ name }) => name));
    const fate = policy.dryRun ? 'would go' : 'gone';
    const objects = parts
        .flatMap((part) => part.objects)
        .map((o) => (emptied.has(o.namespace) && o.state !== fate ? { ...o, state: fate, reason: '' } : o));
    const leftAlone = `${(0,words/* count */.U9)(young.length, 'release')} younger than older-than: ${(0,words/* some */.zN)(young.map(releaseKey), 10)}`;
    return {
        outcome: working ? 'wait' : problems.some(model_snapshot/* isPermanent */.lE) ? 'error' : states.has('failed') ? 'fail' : 'pass',
        success: headline(releases, objects.map(({ state }) => state), policy),
        releases: releases.map((part) => summaryOf(part, policy)),
        objects,
        findings: [
            ...problemFindings(problems),
            ...parts
                .flatMap(({ findings }) => findings)
                .filter(({ kind, namespace }) => kind === 'Release' || !emptied.has(namespace)),
            ...(young.length
                ? [{ ...report/* NO_SUBJECT */.Zg, level: 'notice', rank: report_assessment/* RANK */.Vz.note, message: `Left alone, ${leftAlone}` }]
                : []),
        ],
        secrets: releases.flatMap((part) => part.doomed.secrets),
        writes: parts.flatMap(({ writes }) => writes),
        selected: selection.value && { young, doomed: releases.map((part) => part.doomed) },
        concluded: new Map(releases.filter(isConcluded).map((part) => [releaseKey(part.doomed.inventory), part])),
        memory: bench.memory,
    };
}
/** An object of `wait-for`. It is waited for, and never deleted. */
function judgeAwaited({ kind, namespace, name }, bench) {
    const { snapshot, policy } = bench;
    const resource = resolveKind(snapshot, kind);
    const { value: object, problem } = resource.value
        ? snapshot.get((0,model_object/* metadataOf */.Nk)(resource.value), namespace ?? policy.namespace, name)
        : { value: undefined, problem: resource.problem };
    if (problem)
        return { ...NOTHING_TO_DO, state: (0,model_snapshot/* isPermanent */.lE)(problem) ? 'failed' : 'working', problems: [problem] };
    if (!object || isIgnored(policy.ignore, (0,model_object/* refOf */.H8)(object)))
        return NOTHING_TO_DO;
    const subject = (0,report/* subjectOf */.et)(policy.releases[0]?.name ?? '', (0,model_object/* refOf */.H8)(object));
    const [state, reason] = (0,model_object/* isTerminating */.fy)(object)
        ? ['terminating', holdOn(object, bench).reason]
        : ['present', 'is still there'];
    const findings = [{ ...subject, level: 'error', rank: report_assessment/* RANK */.Vz.cause, message: reason }];
    return { ...NOTHING_TO_DO, state: 'working', objects: [{ ...subject, state, reason, blocking: true }], findings };
}
function summaryOf({ state, doomed: { release, inventory, existed } }, { dryRun }) {
    const ended = !existed ? 'already absent' : dryRun ? 'would be deleted' : 'deleted';
    const summary = release ? (0,report_assessment/* summarize */.eh)(release) : { name: inventory.name, namespace: inventory.namespace };
    return { ...summary, status: state === 'done' ? ended : 'not deleted' };
}
function headline(releases, states, { dryRun }) {
    const [only] = releases;
    if (!only)
        return 'No release matches, so there is nothing to delete';
    const [who, is, was] = releases.length === 1 ? [only.doomed.inventory.name, 'is', 'was'] : [`${releases.length} releases`, 'are', 'were'];
    const existed = releases.some(({ doomed }) => doomed.existed);
    const what = !existed
        ? `${who} ${was} already absent`
        : dryRun
            ? `Dry run: ${who} would be deleted`
            : `${who} ${is} deleted`;
    const shown = states.filter((state) => existed || state !== 'gone');
    const tally = [...(0,model_collections/* groupBy */.$z)(shown, (state) => state)].map(([state, group]) => `${group.length} ${state === 'leftover' ? 'left over' : state}`);
    return tally.length ? `${what} (objects: ${tally.join(', ')})` : what;
}

// EXTERNAL MODULE: ./src/report/progress.ts
var progress = __nccwpck_require__(8991);
;// CONCATENATED MODULE: ./src/modes/loop.ts





/** Verdicts also change with time alone, as when a grace period ends. */
const TICK = duration/* SECOND */.Z2 / 4;
/**
 * The loop that all modes share: look until the answer is known or the time is up.
 * Watches only say when to look. An answer is given, and a write made, only on lists that were fetched for it.
 */
async function ask(session, question) {
    const { snapshot, client, host, expired } = session;
    let previous;
    let lastSighted;
    // The first look fetches all that it sees. A closing look is a fresh one that may be the last.
    let [fresh, closing] = [true, false];
    for (;;) {
        const startedAt = performance.now();
        const assessment = await snapshot.settle(() => question.assess({ snapshot, now: client.transport.now(), closing }, previous));
        previous = assessment;
        if (!(0,report_assessment/* isBlind */.iE)(assessment))
            lastSighted = assessment;
        const write = expired.aborted ? undefined : question.writesFor?.(assessment);
        const decided = assessment.outcome !== 'wait' || expired.aborted;
        if ((decided || write) && !closing) {
            if (!fresh)
                await snapshot.refresh();
            fresh = closing = true;
        }
        else if (write) {
            await write();
            await snapshot.refresh();
        }
        else if (decided) {
            return assessment.outcome === 'wait' && lastSighted ? withEarlierFindings(assessment, lastSighted) : assessment;
        }
        else {
            host.onProgress((0,progress/* progressOf */.j)(assessment, Date.now() - host.startedAt));
            snapshot.follow(new Set(assessment.objects.filter(({ blocking }) => blocking).map(({ kind }) => kind)));
            snapshot.poll();
            await nextChange(session, fresh ? 0 : performance.now() - startedAt);
            fresh = closing = false;
        }
    }
}
/** Rests for at least `busyFor`, so that a storm of changes to a large release cannot take all the CPU. */
function nextChange({ snapshot }, busyFor) {
    return new Promise((wake) => {
        const tick = setTimeout(wake, TICK);
        snapshot.listen(() => {
            clearTimeout(tick);
            setTimeout(wake, Math.min(busyFor, TICK));
        });
    });
}
/** When the cluster could not be read at the end, what was known before is still worth telling. */
function withEarlierFindings(last, earlier) {
    const explained = new Set(last.findings.map(report/* subjectKey */.ow));
    const kept = earlier.findings.filter((finding) => !explained.has((0,report/* subjectKey */.ow)(finding)));
    const objects = (0,model_collections/* uniqueBy */.pD)([...last.objects, ...earlier.objects], report/* subjectKey */.ow);
    return last === earlier
        ? last
        : { ...last, objects, findings: [...last.findings, ...kept], secrets: [...last.secrets, ...earlier.secrets] };
}

;// CONCATENATED MODULE: ./src/modes/delete-wait.ts









const HELMS_AT_ONCE = 4;
const RETRY_AFTER = duration/* SECOND */.Z2;
/** Is all of it gone? */
async function deleteWait(session, options) {
    const { inventories } = session;
    const policy = { ...options, ...session.selection, patient: true, saved: inventories.load() };
    const work = new Writes(session);
    const teardown = await ask(session, {
        assess: (view, previous) => assessTeardown(view, policy, work, previous),
        writesFor: (assessment) => (assessment.writes.length ? () => work.carryOut(assessment) : undefined),
    });
    await work.stop();
    for (const { state, doomed } of teardown.concluded.values()) {
        inventories.save({ ...doomed.inventory, gone: state === 'done' && !options.dryRun });
    }
    return teardown;
}
/** Carries out the writes, and keeps the account of them that the next assessment reads. */
class Writes {
    session;
    uninstalls = new Map();
    refusals = new Map();
    #helms = new Limiter(HELMS_AT_ONCE);
    #running = [];
    #stop = new AbortController();
    constructor(session) {
        this.session = session;
    }
    async carryOut({ writes, selected }) {
        // Saved first, so that a run that is killed from here on can be run again.
        for (const { inventory } of selected?.doomed ?? [])
            this.session.inventories.save(inventory);
        for (const write of writes) {
            if ('delete' in write)
                await this.#delete(write.delete);
            else
                this.#startUninstall(write);
        }
    }
    /** Helm runs beside the wait, which can then see a hook fail before its pod is deleted. */
    #startUninstall({ uninstall: release, driver, patience }) {
        const { client, host, deadline, snapshot } = this.session;
        const key = releaseKey(release);
        const failures = this.uninstalls.get(key)?.failures ?? [];
        this.uninstalls.set(key, { running: true, failures });
        const run = async () => {
            if (failures.length)
                await (0,promises_namespaceObject.setTimeout)(RETRY_AFTER);
            if (this.#stop.signal.aborted)
                return;
            const { signal } = this.#stop;
            const failed = await uninstall({
                release,
                driver,
                target: client.target,
                env: host.env,
                timeout: deadline - Date.now(),
                patience,
                signal,
            });
            this.uninstalls.set(key, { running: false, failed, failures: failed ? [...failures, failed] : failures });
            snapshot.wake();
        };
        this.#running.push(this.#helms.run(run));
    }
    /** What fails for now, or had changed since it was judged, comes up again in the next assessment. */
    async #delete(object) {
        const { client, snapshot, expired } = this.session;
        const problem = expired.aborted ? undefined : await deleteObject(client, snapshot, object);
        if (problem && (0,model_snapshot/* isPermanent */.lE)(problem))
            this.refusals.set(object.metadata.uid ?? '', problem);
    }
    async stop() {
        this.#stop.abort();
        await Promise.all(this.#running);
    }
}

;// CONCATENATED MODULE: ./src/model/quantity.ts
const SUFFIXES = new Map([
    ...['n', 'u', 'm', '', 'k', 'M', 'G', 'T', 'P', 'E'].map((suffix, index) => [suffix, 1000 ** (index - 3)]),
    ...['Ki', 'Mi', 'Gi', 'Ti', 'Pi', 'Ei'].map((suffix, index) => [suffix, 1024 ** (index + 1)]),
]);
/** The amount in a Kubernetes quantity, such as `500m`, `0.5Gi` or `1e3`. */
function parseQuantity(value) {
    if (typeof value === 'number')
        return value;
    const [, amount, suffix = ''] = (typeof value === 'string' && /^([-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?)([a-zA-Z]*)$/.exec(value)) || [];
    const factor = SUFFIXES.get(suffix);
    return amount === undefined || factor === undefined ? undefined : Number(amount) * factor;
}
/** The server rounds up to a thousandth. */
function sameQuantity(a, b) {
    const [x, y] = [parseQuantity(a), parseQuantity(b)];
    return x !== undefined && y !== undefined && Math.abs(x - y) < Math.max(0.00099, Math.abs(x) * 1e-14);
}

;// CONCATENATED MODULE: ./src/audit/difference.ts
// Compares what a manifest sets with another form of the object. What the manifest does not set is nobody's business.







/** `spec.containers[app].image` */
const pathOf = (steps) => steps.map((step, i) => (typeof step !== 'string' ? `[${step.label}]` : i ? `.${step}` : step)).join('');
/** The lists of built-in kinds whose order does not matter, and to which others may add. */
const LIST_KEYS = new Map([
    ...['containers', 'initContainers', 'env', 'volumes', 'imagePullSecrets', 'secrets', 'webhooks'].map((list) => [list, 'name']),
    ['volumeMounts', 'mountPath'],
    ['volumeDevices', 'devicePath'],
    ['hostAliases', 'ip'],
    ['topologySpreadConstraints', 'topologyKey'],
]);
/** Under these, a value is a user's own text: `1000m` is not `1`. */
const VERBATIM = new Set([
    'data',
    'binaryData',
    'labels',
    'annotations',
    'matchLabels',
    'nodeSelector',
    'value',
    'args',
    'command',
]);
/** The part of an object that can be compared, with a Secret's two ways of giving a value made one. */
function comparable(object) {
    const body = Object.entries(object).filter(([key]) => !['apiVersion', 'kind', 'status', 'metadata', 'stringData'].includes(key));
    const { labels, annotations } = object.metadata;
    const fields = { ...Object.fromEntries(body), metadata: { labels, annotations } };
    if (!(0,model_object/* isKind */.VF)(object, kinds/* Secret */.zh))
        return fields;
    const encoded = Object.entries((0,data/* stringsAt */.kp)(object, 'data')).map(([key, value]) => [key, Buffer.from(value, 'base64').toString('base64')]);
    const plain = Object.entries((0,data/* stringsAt */.kp)(object, 'stringData')).map(([key, value]) => [key, (0,encoding/* toBase64 */.nk)(value)]);
    return { ...fields, data: Object.fromEntries([...encoded, ...plain]) };
}
const comparisons = (0,model_collections/* memoize */.Bj)((expected) => (0,model_collections/* memoize */.Bj)((found) => compare(comparable(expected), comparable(found), [], (0,kinds/* isBuiltIn */.qi)((0,model_object/* kindOf */.I)(expected)))));
const differences = (expected, found) => comparisons(expected)(found);
function compare(expected, found, steps, builtIn) {
    if (expected === found || isEmpty(expected))
        return [];
    const blank = expected === '' || expected === 0 || expected === false;
    const different = [{ steps, expected, found, blank }];
    if ((0,data/* isFields */.Ce)(expected)) {
        if (!(0,data/* isFields */.Ce)(found) && found !== undefined && found !== null)
            return different;
        return Object.entries(expected).flatMap(([key, value]) => compare(value, (0,data/* dig */.rO)(found, key), [...steps, key], builtIn));
    }
    if (Array.isArray(expected)) {
        return Array.isArray(found) ? (compareLists(expected, found, steps, builtIn) ?? different) : different;
    }
    // Go leaves zero values out.
    if (found === undefined || found === null)
        return blank ? [] : different;
    return equivalent(expected, found, steps) ? [] : different;
}
const isEmpty = (value) => value === null || value === undefined || (Array.isArray(value) && !value.length);
function equivalent(expected, found, steps) {
    if (typeof found === 'object')
        return false;
    const [a, b] = [expected, found].map(String);
    if (a === b)
        return true;
    if (steps.some((step) => typeof step === 'string' && VERBATIM.has(step)))
        return false;
    // Go writes `1h` back as `1h0m0s`.
    const sameDuration = /\ds$/.test(b) && /[a-z]$/.test(a) && (0,duration/* parseDuration */.E9)(a) !== undefined && (0,duration/* parseDuration */.E9)(a) === (0,duration/* parseDuration */.E9)(b);
    return sameDuration || sameQuantity(expected, found);
}
/** Nothing, if they differ as wholes. */
function compareLists(expected, found, steps, builtIn) {
    const keyOf = keyFor(expected, steps, builtIn);
    if (keyOf) {
        return (0,model_collections/* uniqueBy */.pD)(expected.toReversed(), keyOf)
            .reverse()
            .flatMap((item) => {
            const match = found.findLast((candidate) => keyOf(candidate) === keyOf(item));
            const here = [...steps, { label: keyOf(item), item: match ?? item }];
            return match === undefined
                ? [{ steps: here, expected: item, found: match, blank: false }]
                : compare(item, match, here, builtIn);
        });
    }
    // Admission adds tolerations to every pod.
    if (steps.at(-1) === 'tolerations') {
        return expected.every((item) => found.some((other) => !compare(item, other, steps, builtIn).length))
            ? []
            : undefined;
    }
    if (expected.length !== found.length)
        return undefined;
    return expected.flatMap((item, index) => compare(item, found[index], [...steps, { label: String(index), item: found[index] }], builtIn));
}
function keyFor(items, steps, builtIn) {
    const list = steps.at(-1);
    const field = (item, key) => JSON.stringify((0,data/* dig */.rO)(item, key) ?? '').replaceAll('"', '');
    const allHave = (key) => items.every((item) => field(item, key));
    const portKey = allHave('containerPort')
        ? 'containerPort'
        : steps.length === 2 && allHave('port')
            ? 'port'
            : undefined;
    if (list === 'ports' && portKey)
        return (item) => `${field(item, portKey)}/${field(item, 'protocol') || 'TCP'}`;
    const known = typeof list === 'string' ? LIST_KEYS.get(list) : undefined;
    const named = !builtIn && (0,model_collections/* uniqueBy */.pD)(items, (item) => (0,data/* fieldsAt */.$5)(item).name).length === items.length;
    const key = known ?? (named ? 'name' : undefined);
    return key && allHave(key) ? (item) => field(item, key) : undefined;
}

;// CONCATENATED MODULE: ./src/audit/managers.ts

/** Who last wrote a field, from `managedFields`. */
function managersOf(object, steps) {
    // Server-side apply records a Secret's key under the field that was sent.
    const spellings = object.kind === 'Secret' && steps[0] === 'data' ? [steps, ['stringData', ...steps.slice(1)]] : [steps];
    return (object.metadata.managedFields ?? []).filter(({ fieldsV1 }) => spellings.some((path) => covers(fieldsV1, path)));
}
function covers(set, [step, ...rest]) {
    if (step === undefined)
        return true;
    const child = typeof step === 'string'
        ? (0,data/* dig */.rO)(set, `f:${step}`)
        : Object.entries((0,data/* fieldsAt */.$5)(set)).find(([key]) => identifies(key, step.item))?.[1];
    if (child === undefined)
        return false;
    // A set without members is a value that is owned as a whole.
    return Object.keys((0,data/* fieldsAt */.$5)(child)).length === 0 ? typeof step === 'string' || !rest.length : covers(child, rest);
}
const identifies = (key, item) => key.startsWith('k:') &&
    Object.entries((0,data/* fieldsAt */.$5)((0,data/* parseJson */.qF)(key.slice(2)))).every(([field, value]) => ((0,data/* dig */.rO)(item, field) ?? value) === value);
const isKubectl = ({ manager = '' }) => manager.startsWith('kubectl');
/** Helm goes by the name of the program that embeds it, so it is also known by the annotation that it sets. */
const isHelm = (entry) => /helm/i.test(entry.manager ?? '') ||
    (!isKubectl(entry) && (0,data/* dig */.rO)(entry.fieldsV1, 'f:metadata', 'f:annotations', 'f:meta.helm.sh/release-name') !== undefined);

;// CONCATENATED MODULE: ./src/audit/drift.ts







/** Fields that others are meant to change. */
const NOT_THE_CHARTS = /\.caBundle$|\.kubectl\.kubernetes\.io\/restartedAt$|^metadata\.labels\.app\.kubernetes\.io\/managed-by$|^metadata\.annotations\.(deployment\.kubernetes\.io|meta\.helm\.sh)\/|volumeClaimTemplates\[\d+\]\.(apiVersion|kind|status)/;
/** Versions of a kind can have different shapes. Those of the workloads do not. */
const sameShape = (a, b) => a.apiVersion === b.apiVersion || (0,model_object/* splitApiVersion */.Np)(b.apiVersion).group === 'apps';
function driftOf(snapshot, declared, live, ignore) {
    const body = (0,model_snapshot/* whole */.WQ)(snapshot, live);
    if (body.problem)
        return body;
    const ignored = ignore.flatMap((pattern) => pattern.field && matchesObject(pattern, (0,model_object/* refOf */.H8)(live)) ? pattern.field : []);
    const isIgnored = (path) => ignored.some((field) => ['', '.*', '[*'].some((below) => (0,glob/* matchesGlob */.k)(field + below, path)));
    const drifts = differences(declared, body.value)
        .map((difference) => attribute(difference, body.value))
        .filter(({ path }) => !NOT_THE_CHARTS.test(path) && !isIgnored(path) && (sameShape(declared, live) || path.startsWith('metadata.')))
        // An empty string is a place for a controller to fill, and any blank is one for the server.
        .filter(({ blank, expected, by, path }) => !blank || path === 'spec.replicas' || (by && (expected !== '' || isKubectl(by))));
    if (!drifts.some(({ path }) => path === 'spec.replicas'))
        return { value: drifts };
    const scalers = (0,model_snapshot/* all */.Q7)([autoscalerOf(snapshot, live), kedaScalerOf(snapshot, live)]);
    return (0,model_snapshot/* mapReading */.P2)(scalers, (found) => found.some(Boolean) ? drifts.filter(({ path }) => path !== 'spec.replicas') : drifts);
}
function attribute(difference, live) {
    const path = pathOf(difference.steps);
    const managers = managersOf(live, difference.steps);
    const by = managers.find((manager) => !isHelm(manager));
    // A spec that was never changed cannot have lost a field: the server did not know it, and dropped it.
    const untouched = live.metadata.generation === 1 && difference.steps[0] === 'spec';
    // Old servers keep no account of the scale subresource.
    return { ...difference, path, by, asApplied: !by && (managers.length > 0 || untouched) && path !== 'spec.replicas' };
}
const SENSITIVE = /passw|secret(?!Name|KeyRef|Ref|\.)|token(?!$)|token\]|credential|api[-_]?key|private/i;
function describeDrift({ path, expected, found, by }, kind) {
    const who = by ? ` (changed by ${by.manager}${by.time ? ` at ${by.time}` : ''})` : '';
    const hidden = kind === 'Secret' ? !path.startsWith('metadata.') : SENSITIVE.test(path);
    if (found === undefined) {
        return `${path} is missing${hidden || typeof expected === 'object' ? '' : `, and the chart has ${JSON.stringify(expected)}`}${who}`;
    }
    if (hidden)
        return `${path} differs from the chart${who}`;
    if (typeof expected === 'string' && typeof found === 'string' && expected.includes('\n')) {
        const [ours, theirs] = [expected.split('\n'), found.split('\n')];
        const line = [...ours, undefined].findIndex((text, index) => text !== theirs[index]);
        return `${path} has ${JSON.stringify(theirs[line] ?? '')} on line ${line + 1}, and the chart has ${JSON.stringify(ours[line] ?? '')}${who}`;
    }
    return `${path} is ${JSON.stringify(found)}, and the chart has ${JSON.stringify(expected)}${who}`;
}

;// CONCATENATED MODULE: ./src/audit/candidates.ts





function candidatesIn(objects) {
    return objects.flatMap((object) => {
        const source = object.kind === 'Pod' ? object : podTemplateOf(object);
        return source ? { object, labels: (0,data/* stringsAt */.kp)(source, 'metadata', 'labels') } : [];
    });
}
/** Finds what a selector matches without trying every candidate, which would be quadratic in a large release. */
function indexCandidates(candidates) {
    const labelled = candidates.flatMap((candidate) => Object.entries(candidate.labels).map(([key, value]) => ({ label: `${key}=${value}`, candidate })));
    const byLabel = (0,model_collections/* groupBy */.$z)(labelled, ({ label }) => label);
    return (namespace, selector) => {
        const exact = selector.filter(({ operator, values }) => operator === 'In' && values.length === 1);
        const [rarest] = exact
            .map(({ key, values }) => byLabel.get(`${key}=${values.join()}`) ?? [])
            .sort((a, b) => a.length - b.length);
        return (rarest?.map(({ candidate }) => candidate) ?? candidates).filter(({ object, labels }) => (0,model_object/* namespaceOf */.N6)(object) === namespace && selects(selector, labels));
    };
}

;// CONCATENATED MODULE: ./src/audit/workloads.ts






/** The selector of a kind in which it cannot be changed. */
function workloadSelector(object) {
    const frozen = [kinds/* Deployment */.Sn, kinds/* StatefulSet */.Vf, kinds/* DaemonSet */.rS, kinds/* ReplicaSet */.np].some((kind) => (0,model_object/* sameKind */.Nc)((0,model_object/* kindOf */.I)(object), kind));
    return frozen ? fromLabelSelector((0,data/* dig */.rO)(object, 'spec', 'selector')) : undefined;
}
function overlappingSelectors(objects) {
    const workloads = objects.filter(({ live }) => workloadSelector(live));
    const find = indexCandidates(candidatesIn(workloads.map(({ live }) => live)));
    return workloads.flatMap((about) => {
        const selector = workloadSelector(about.live) ?? [];
        const others = find(about.ref.namespace, selector).filter(({ object }) => object !== about.live);
        const names = (0,words/* some */.zN)(others.map(({ object }) => `${object.kind} ${object.metadata.name}`));
        return others.length
            ? {
                about,
                anchors: ['selector:'],
                message: `its selector ${formatSelector(selector)} overlaps: it also matches the pods of ${names}`,
            }
            : [];
    });
}
function versionedSelectors(objects, chart) {
    // `version: v1` is how a service mesh tells two Deployments apart, and stays as it is.
    const changes = ({ key, values }) => ['app.kubernetes.io/version', 'helm.sh/chart'].includes(key) ||
        (key === 'chart' && values.some((value) => /\d\.\d/.test(value))) ||
        (/version$/i.test(key) &&
            values.some((value) => value === chart?.version || value === chart?.appVersion || /\d\.\d+\.\d/.test(value)));
    return objects.flatMap((about) => {
        const { live } = about;
        const frozen = workloadSelector(live);
        const versioned = (frozen ?? ((0,model_object/* isKind */.VF)(live, kinds/* Service */.kl) ? fromLabels((0,data/* stringsAt */.kp)(live, 'spec', 'selector')) : [])).filter(changes);
        const consequence = frozen
            ? 'a selector is immutable, so that upgrade will be refused'
            : 'the running pods will then get no traffic';
        const message = `its selector holds ${formatSelector(versioned)}, which the next version changes: ${consequence}`;
        return versioned.length ? { about, anchors: ['selector:'], message } : [];
    });
}

;// CONCATENATED MODULE: ./src/audit/immutable.ts
// What the API server refuses to change, and what it costs to delete the object instead.









const always = (...fields) => () => fields;
const spec = (...fields) => always(...fields.map((field) => `spec.${field}`));
const ifImmutable = ({ live }) => ((0,data/* dig */.rO)(live, 'immutable') === true ? ['data', 'binaryData', 'immutable'] : []);
const PODS_STOP = 'Its pods stop, and it is down until the upgrade has made new ones.';
const CONFIGURATION_GAP = 'Running pods keep the old values, and no pod that needs it can start until the upgrade has made it again.';
const BINDING = {
    fields: always('roleRef'),
    cost: 'Its subjects lack those rights until the upgrade has made it again.',
};
const RULES = new Map([
    ['Deployment.apps', { fields: spec('selector'), cost: PODS_STOP }],
    ['DaemonSet.apps', { fields: spec('selector'), cost: PODS_STOP }],
    ['ReplicaSet.apps', { fields: spec('selector'), cost: PODS_STOP }],
    [
        'StatefulSet.apps',
        { fields: spec('selector', 'serviceName', 'podManagementPolicy', 'volumeClaimTemplates'), cost: PODS_STOP },
    ],
    [
        'Job.batch',
        {
            fields: spec('template', 'selector', 'completions', 'completionMode'),
            cost: 'Its pods and their logs go, and the upgrade runs it again.',
        },
    ],
    [
        'Service',
        {
            // Left empty, the address is kept.
            fields: ({ live, next }) => (0,data/* textAt */.$6)(next, 'spec', 'clusterIP') && (0,data/* textAt */.$6)(live, 'spec', 'clusterIP') ? ['spec.clusterIP'] : [],
            cost: 'It takes no traffic until the upgrade has made it again, and a load balancer gets a new address.',
        },
    ],
    [
        'PersistentVolumeClaim',
        {
            // A claim that has no class may be given one.
            fields: ({ live }) => spec('accessModes', 'volumeMode', 'volumeName', 'selector', ...((0,data/* dig */.rO)(live, 'spec', 'storageClassName') === undefined ? [] : ['storageClassName']))(),
            cost: "Its data is lost, unless its volume's reclaim policy is Retain. Copy the data first.",
        },
    ],
    ['ConfigMap', { fields: ifImmutable, cost: CONFIGURATION_GAP }],
    ['Secret', { fields: (versions) => ['type', ...ifImmutable(versions)], cost: CONFIGURATION_GAP }],
    ['RoleBinding.rbac.authorization.k8s.io', BINDING],
    ['ClusterRoleBinding.rbac.authorization.k8s.io', BINDING],
    [
        'StorageClass.storage.k8s.io',
        {
            fields: always('provisioner', 'parameters', 'reclaimPolicy', 'volumeBindingMode'),
            cost: 'Existing volumes are not affected.',
        },
    ],
    [
        'PriorityClass.scheduling.k8s.io',
        {
            fields: always('value'),
            cost: 'Running pods keep their priority, and no new pod can use it until the upgrade has made it again.',
        },
    ],
]);
/** Taking one of these out of a chart changes nothing: the server puts it back. */
const DEFAULTS = new Map(Object.entries({
    podManagementPolicy: 'OrderedReady',
    volumeMode: 'Filesystem',
    type: 'Opaque',
    apiGroup: 'rbac.authorization.k8s.io',
    apiVersion: 'v1',
    kind: 'PersistentVolumeClaim',
    completions: 1,
    completionMode: 'NonIndexed',
    imagePullPolicy: 'IfNotPresent',
    protocol: 'TCP',
    dnsPolicy: 'ClusterFirst',
    terminationGracePeriodSeconds: 30,
    reclaimPolicy: 'Delete',
    volumeBindingMode: 'Immediate',
}));
/** What the `next` manifest takes out of the `current` one, and the live object still has. */
function removals({ current, live, next }) {
    if (!current)
        return [];
    const lost = new Set(differences(current, live)
        .filter(({ found }) => found === undefined)
        .map(({ steps }) => pathOf(steps)));
    return differences(current, next).filter(({ steps, expected, found }) => found === undefined && DEFAULTS.get(steps.at(-1)) !== expected && !lost.has(pathOf(steps)));
}
/** The fields that an upgrade would change and may not. */
function refusedChanges(versions, snapshot) {
    const { current, live, next } = versions;
    const rule = RULES.get((0,model_object/* kindKey */._V)((0,model_object/* kindOf */.I)(live)));
    if (!rule)
        return [];
    // What the chart has not changed, the server has accepted before, though admission may have rewritten it.
    const edited = current && new Set(differences(next, current).map(({ steps }) => pathOf(steps)));
    const isEdited = (path) => !edited || [...edited].some((other) => other.startsWith(path) || path.startsWith(other));
    const set = differences(next, live)
        .map(({ steps }) => pathOf(steps))
        .filter(isEdited);
    const changed = [...set, ...removals(versions).map(({ steps }) => pathOf(steps))];
    const within = (field) => changed.filter((path) => path === field || path.startsWith(`${field}.`) || path.startsWith(`${field}[`));
    return [
        ...rule
            .fields(versions)
            .flatMap((field) => (field === 'spec.selector' && within(field).length ? field : within(field))),
        ...refusedResize(versions, snapshot),
    ];
}
function refusedResize({ live, next }, snapshot) {
    if (!(0,model_object/* isKind */.VF)(live, kinds/* PersistentVolumeClaim */.id))
        return [];
    const [before = 0, after = before] = [live, next].map((claim) => parseQuantity((0,data/* dig */.rO)(claim, 'spec', 'resources', 'requests', 'storage')));
    const storageClass = after > before && live.status?.phase === 'Bound' ? classOf(snapshot, live) : undefined;
    const why = after < before
        ? 'a claim cannot shrink'
        : after > before && !storageClass
            ? 'only a bound claim can grow'
            : storageClass && !storageClass.problem && !storageClass.value?.allowVolumeExpansion
                ? 'its class does not allow expansion'
                : undefined;
    return why ? [`spec.resources.requests.storage (${why})`] : [];
}
/** How to get the object out of the way, and the price. */
function replacement({ live, next }) {
    const selector = workloadSelector(next);
    const adopts = selector?.length && selects(selector, (0,data/* stringsAt */.kp)(podTemplateOf(live), 'metadata', 'labels'));
    const claims = live.kind === 'StatefulSet' ? ' Its claims stay as they are, unless its retention policy deletes them.' : '';
    if (adopts) {
        return {
            flags: ['--cascade=orphan'],
            cost: `Its pods keep running, and the new ${live.kind} adopts them.${claims}`,
        };
    }
    return { flags: [], cost: (RULES.get((0,model_object/* kindKey */._V)((0,model_object/* kindOf */.I)(live)))?.cost ?? '') + claims };
}

// EXTERNAL MODULE: ./src/helm/expectation.ts
var expectation = __nccwpck_require__(1458);
;// CONCATENATED MODULE: ./src/helm/standing.ts





/** `judged` is the release as it was when the wait began to judge it. */
function standingOf(snapshot, history, judged, policy, now) {
    const newest = readRevision(snapshot, history.revisions[0]);
    if (newest.problem)
        return newest;
    const abandoned = abandonedRevision(snapshot, history, newest.value);
    if (abandoned.problem)
        return abandoned;
    return { value: classify(newest.value, abandoned.value, judged, policy, now) };
}
function abandonedRevision(snapshot, history, { record }) {
    if (record.status !== 'pending-rollback' && !/^Rollback to \d+/.test(record.description))
        return { value: undefined };
    const before = history.revisions.find(({ number }) => number === record.revision - 1);
    if (!before)
        return { value: 'pruned' };
    const previous = readRevision(snapshot, before);
    if (previous.problem)
        return previous;
    // A rollback can mark the failed revision `superseded`, which leaves only its description to tell.
    const { status, description } = previous.value.record;
    const failed = status === 'failed' || isPending(status) || /^\w+ ".*" failed|^failed /.test(description);
    return { value: failed ? previous.value : undefined };
}
function classify(release, abandoned, judged, policy, now) {
    const { revision, status, description, storedAt, stored } = release.record;
    const standing = (state, message) => ({ state, message, release });
    const attempt = abandoned === 'pruned' ? undefined : abandoned;
    const differs = (0,expectation/* mismatch */.J)(release, policy.expect);
    const age = now - storedAt;
    const rolledBack = abandoned && !policy.allowRollback && !(isPending(status) && age >= policy.staleAfter);
    if (rolledBack && (!differs || (attempt && !(0,expectation/* mismatch */.J)(attempt, policy.expect)))) {
        const message = attempt
            ? (0,words/* chain */.cy)(`revision ${revision - 1} failed and was rolled back`, attempt.record.description)
            : `revision ${revision} is a rollback, and the record of the revision that it undid is gone`;
        return { ...standing('rolled-back', message), abandoned: attempt };
    }
    if (judged && judged.record.stored.metadata.uid !== stored.metadata.uid) {
        return standing('replaced', `revision ${judged.record.revision} was replaced by revision ${revision} (${description}) during the wait`);
    }
    if (differs) {
        const overtaken = policy.expect.some(({ key, value }) => key === 'revision' && Number(value) < revision);
        return standing(overtaken ? 'replaced' : 'unexpected', `revision ${revision} is not the one asked about: ${differs}`);
    }
    if (status === 'deployed')
        return standing('deployed', `revision ${revision} is deployed`);
    if (isPending(status)) {
        return age < policy.staleAfter
            ? standing('pending', `revision ${revision} is ${status}: Helm began ${(0,duration/* formatDuration */.a3)(age)} ago and has not finished`)
            : standing('stuck', `revision ${revision} has been stuck in ${status} for ${(0,duration/* formatDuration */.a3)(age)}, so Helm refuses every upgrade`);
    }
    if (status.startsWith('uninstall'))
        return standing('uninstalled', `revision ${revision} is ${status}`);
    return standing('failed', (0,words/* chain */.cy)(`revision ${revision} ${status === 'failed' ? 'failed' : `is ${status}`}`, description));
}

;// CONCATENATED MODULE: ./src/readiness/release.ts











function judgeReleases(bench) {
    return (0,model_collections/* uniqueBy */.pD)(bench.policy.releases.flatMap((pattern) => judgeMatches(pattern, bench)), ({ id }) => releaseKey(id));
}
function judgeMatches(pattern, bench) {
    const { snapshot, policy, memory } = bench;
    if (policy.manifest) {
        const release = releaseFromManifest(pattern, policy.manifest);
        const differs = (0,expectation/* mismatch */.J)(release, policy.expect);
        const verdict = differs
            ? (0,health_verdict/* failed */.gz)(`the manifest is not the one asked about: ${differs}`)
            : (0,health_verdict/* ready */.Gc)('is read from a manifest file');
        return [{ id: pattern, verdict, release, objects: differs ? [] : judgeObjects(release, bench) }];
    }
    const histories = findHistories(snapshot, pattern, policy.driver);
    if (histories.problem)
        return [{ id: pattern, verdict: (0,health_verdict/* unknown */.L5)(histories.problem), objects: [] }];
    const present = histories.value.filter((history) => !isPattern(pattern) || history.revisions[0].status !== 'uninstalled');
    const vanished = [...memory.revisions.values()]
        .filter((release) => matchesRelease(pattern, release) && !present.some((history) => releaseKey(history) === releaseKey(release)))
        .map((release) => ({
        id: release,
        release,
        verdict: (0,health_verdict/* failed */.gz)(`revision ${release.record.revision} was uninstalled during the wait`),
        objects: judgeObjects(release, bench),
    }));
    const judged = [...present.map((history) => judgeHistory(history, bench)), ...vanished];
    return judged.length ? judged : [{ id: pattern, verdict: absent(pattern, bench), objects: [] }];
}
function absent(pattern, { snapshot, policy, closing }) {
    const tiller = tillerProblem(snapshot, pattern);
    if (tiller)
        return (0,health_verdict/* unknown */.L5)(tiller);
    const hints = closing ? suggestions(snapshot, pattern, policy.driver) : [];
    return (0,health_verdict/* blocked */.Z5)([`not found in namespace ${pattern.namespace} of context ${policy.context}`, ...hints].join('; '));
}
const VERDICTS = {
    deployed: health_verdict/* ready */.Gc,
    pending: health_verdict/* waiting */.eg,
    unexpected: health_verdict/* waiting */.eg,
    uninstalled: health_verdict/* blocked */.Z5,
    stuck: health_verdict/* failed */.gz,
    failed: health_verdict/* failed */.gz,
    replaced: health_verdict/* failed */.gz,
    'rolled-back': health_verdict/* failed */.gz,
};
function judgeHistory(history, bench) {
    const { snapshot, policy, memory, now } = bench;
    const id = { namespace: history.namespace, name: history.name };
    const { value: standing, problem } = standingOf(snapshot, history, memory.revisions.get(releaseKey(id)), policy, now);
    if (problem)
        return { id, history, verdict: (0,health_verdict/* unknown */.L5)(problem), objects: [] };
    const { state, release, abandoned } = standing;
    const current = ['deployed', 'pending', 'stuck', 'failed'].includes(state);
    if (current)
        memory.revisions.set(releaseKey(id), release);
    // After a rollback the live objects are the old version's, and their health must not be mistaken for an answer.
    const objects = current ? judgeObjects(release, bench) : abandoned ? recall(abandoned, bench) : [];
    return { id, history, standing, release, objects, verdict: VERDICTS[state](standing.message) };
}
function rolloutOf({ name, record }) {
    return {
        release: name,
        startedAt: record?.storedAt ?? 0,
        pending: record?.status.startsWith('pending-') ?? false,
        appliedByHelm: Boolean(record),
    };
}
function judgeObjects(release, bench) {
    const rollout = rolloutOf(release);
    const objects = release.objects.map((declared) => {
        return judgeTarget({ ref: (0,model_snapshot/* locate */.x5)(bench.snapshot, declared.object, release.namespace), rollout, declared }, bench);
    });
    return [...judgeHooks(release, bench), ...objects];
}
/** What is known of a revision that has been rolled back: its hooks, and whatever was seen to go wrong while it ran. */
function recall(release, bench) {
    const { snapshot, policy, memory } = bench;
    const seenFailing = release.objects.flatMap((declared) => {
        const ref = (0,model_snapshot/* locate */.x5)(snapshot, declared.object, release.namespace);
        const causes = memory.evidence.get((0,model_object/* refKey */.XF)(ref))?.filter(({ stage }) => stage !== 'starting') ?? [];
        const ignored = isIgnored(policy.ignore, ref);
        return causes.length
            ? [{ ref, rollout: rolloutOf(release), declared, ignored, causes, verdict: (0,health_verdict/* failed */.gz)('was rolled back') }]
            : [];
    });
    return [...judgeHooks(release, bench), ...seenFailing];
}
/** The hooks that Helm is running or gave up on. Those that succeeded are often deleted, and are no longer of interest. */
function judgeHooks(release, bench) {
    if (release.record?.status === 'deployed')
        return [];
    const unfinished = release.hooks.filter(({ phase, events }) => ['Running', 'Failed'].includes(phase) && !events.includes('test'));
    return unfinished.flatMap((hook) => {
        const ref = (0,model_snapshot/* locate */.x5)(bench.snapshot, hook.object, release.namespace);
        const judged = judgeTarget({ ref, rollout: rolloutOf(release), declared: hook, hook: hook.events }, bench);
        if (judged.live || judged.verdict.state === 'unknown')
            return judged;
        // Helm deletes a hook by its policy before it records the outcome.
        return hook.phase === 'Failed' ? { ...judged, verdict: (0,health_verdict/* failed */.gz)('failed, and has been deleted') } : [];
    });
}

;// CONCATENATED MODULE: ./src/readiness/wait-for.ts



/** An object that is in no manifest, such as one that an operator creates. Its kind may not be served yet either. */
function wait_for_judgeAwaited(pattern, rollout, bench) {
    const { value: resource, problem } = resolveKind(bench.snapshot, pattern.kind);
    const namespace = resource?.namespaced === false ? '' : (pattern.namespace ?? bench.policy.namespace);
    const ref = { group: resource?.group ?? '', kind: resource?.kind ?? pattern.kind, namespace, name: pattern.name };
    if (resource)
        return judgeTarget({ ref, rollout }, bench);
    const verdict = problem ? (0,health_verdict/* unknown */.L5)(problem) : (0,health_verdict/* blocked */.Z5)(`does not exist: the cluster serves no kind ${pattern.kind}`);
    return { ref, rollout, verdict, causes: [], ignored: isIgnored(bench.policy.ignore, ref) };
}

;// CONCATENATED MODULE: ./src/readiness/assess.ts
















/** Whether the releases are up, and if not, why. */
function assessReadiness(view, policy, previous) {
    const bench = { ...view, policy, memory: new Memory(previous) };
    const judged = judgeReleases(bench);
    const objects = [...judged.flatMap(worthReporting), ...awaitedObjects(judged, bench)];
    const gating = objects.filter(({ ignored }) => !ignored);
    const verdicts = [...judged, ...gating].map(({ verdict }) => verdict);
    const problems = verdicts.map(({ problem }) => problem).filter(model_collections/* isPresent */.Wo);
    const company = companyOf(objects);
    const lost = new Set(gating.filter((object) => isLost(object, company, bench)));
    const lostReleases = judged.filter(({ id, verdict }) => verdict.state === 'failed' || (verdict.blocked && outlastsGrace(releaseKey(id), bench)));
    const beyondHope = lost.size > 0 ||
        lostReleases.length > 0 ||
        (!policy.patient && verdicts.some(({ state }) => state === 'waiting' || state === 'failed'));
    return {
        outcome: problems.some(model_snapshot/* isPermanent */.lE) ? 'error' : beyondHope ? 'fail' : verdicts.every(health_verdict/* passes */.WE) ? 'pass' : 'wait',
        success: `${nameReleases(judged)} ready: ${(0,words/* count */.U9)(objects.length, 'object')}`,
        releases: judged.map(({ id, release, verdict }) => release ? (0,report_assessment/* summarize */.eh)(release) : { ...id, status: verdict.blocked ? 'not found' : 'unknown' }),
        objects: [
            ...judged.flatMap(releaseStatus),
            ...objects.map((object) => statusOf(object, policy.patient ? view.now : undefined)),
        ],
        findings: [
            ...problemFindings(problems),
            ...judged.flatMap(releaseFindings),
            ...objects.flatMap((object) => objectFindings(object, lost.has(object))),
            ...unusedRules(objects, policy),
            ...(view.closing ? unseenEvents(gating, view) : []),
        ],
        secrets: assess_secretsOf(judged, objects, view),
        judged,
        memory: bench.memory,
    };
}
function nameReleases(judged) {
    const [only] = judged;
    if (!only || judged.length > 1)
        return `${judged.length} releases are`;
    return `${only.id.name}${only.release?.record ? ` revision ${only.release.record.revision}` : ''} is`;
}
/** That a failed revision never created its objects is no news. */
function worthReporting({ objects, verdict, standing }) {
    if (verdict.state !== 'failed' || standing?.state === 'stuck')
        return objects;
    return objects.filter((object) => object.live || !object.verdict.blocked || object.causes.length);
}
/** They are made by the release, so there is no point in looking before it is there. */
function awaitedObjects(judged, bench) {
    const release = judged.find((candidate) => candidate.release && candidate.standing?.state !== 'unexpected')?.release;
    return release ? bench.policy.waitFor.map((pattern) => wait_for_judgeAwaited(pattern, rolloutOf(release), bench)) : [];
}
function releaseStatus({ id, verdict }) {
    return (0,health_verdict/* passes */.WE)(verdict)
        ? []
        : [{ ...(0,report/* releaseSubject */._d)(id), state: verdict.state, reason: verdict.reason, blocking: true }];
}
/** One file of rules may serve many charts, but a misspelt kind looks just the same. */
function unusedRules(objects, { rules }) {
    const kinds = new Set(objects.map(({ ref }) => (0,model_object/* kindKey */._V)(ref).toLowerCase()));
    const unused = [...(rules?.keys() ?? [])].filter((kind) => !kinds.has(kind));
    const message = `No object matches the rule for ${(0,words/* some */.zN)(unused, 10)}`;
    return objects.length && unused.length ? [{ ...report/* NO_SUBJECT */.Zg, level: 'notice', rank: report_assessment/* RANK */.Vz.note, message }] : [];
}
function unseenEvents(objects, { snapshot }) {
    const namespaces = (0,model_collections/* unique */.Am)(objects.filter(({ verdict, live }) => live && !(0,health_verdict/* passes */.WE)(verdict)).map(({ ref }) => ref.namespace || 'default'));
    const problem = namespaces.map((namespace) => snapshot.list(kinds/* Event */.Jh, namespace).problem).find(Boolean);
    const message = (0,words/* chain */.cy)('Events could not be read, so a cause may be missing here', problem?.message);
    return problem ? [{ ...report/* NO_SUBJECT */.Zg, level: 'warning', rank: report_assessment/* RANK */.Vz.note, message }] : [];
}
function assess_secretsOf(judged, objects, { snapshot }) {
    const causes = objects.flatMap((object) => object.causes);
    const declared = judged.flatMap(({ release, standing }) => [release, standing?.abandoned].filter(model_collections/* isPresent */.Wo).flatMap(declaredSecrets));
    // A controller may have filled in what the chart left empty.
    const own = causes.some(({ log, output }) => log ?? output)
        ? objects.filter(({ ref, live, declared }) => live && declared && (0,model_object/* sameKind */.Nc)(ref, kinds/* Secret */.zh))
        : [];
    const live = own.flatMap(({ ref }) => readSecret(snapshot, ref.namespace, ref.name).value ?? []);
    return [...declared, ...live, ...causes.flatMap(({ secrets = [] }) => secrets)];
}

;// CONCATENATED MODULE: ./src/audit/labels.ts





/** Each legacy label, and the one that Helm recommends in its place. */
const SUCCESSORS = new Map([
    ['app', 'app.kubernetes.io/name'],
    ['chart', 'helm.sh/chart'],
    ['heritage', 'app.kubernetes.io/managed-by'],
    ['release', 'app.kubernetes.io/instance'],
    ['component', 'app.kubernetes.io/component'],
]);
/** The same label in the other convention. */
const counterpartOf = (key) => SUCCESSORS.get(key) ?? [...SUCCESSORS].find(([, successor]) => successor === key)?.[0];
/** Which convention the chart follows, and how to get from the old to the new. It never fails. */
function conventionNote(objects) {
    const labelSets = objects.flatMap(({ declared: { object } }) => [
        object.metadata.labels ?? {},
        (0,data/* stringsAt */.kp)(podTemplateOf(object), 'metadata', 'labels'),
    ]);
    const used = new Set(labelSets.flatMap((labels) => Object.keys(labels)));
    const legacy = [...SUCCESSORS].filter(([key]) => used.has(key));
    const recommended = [...SUCCESSORS.values()].some((key) => used.has(key));
    if (!legacy.length) {
        return recommended ? [{ level: 'notice', message: 'uses the recommended app.kubernetes.io labels' }] : [];
    }
    const details = legacy.map(([key, successor]) => {
        const frozen = objects.filter(({ live }) => workloadSelector(live)?.some((requirement) => requirement.key === key));
        const adding = labelSets.some((labels) => key in labels && !(successor in labels))
            ? `${successor} can be added beside it safely`
            : `${successor} is there already`;
        const names = (0,model_collections/* unique */.Am)(frozen.map(({ ref }) => `${ref.kind} ${ref.name}`));
        return `${key}: ${adding}${names.length ? `. Keep ${key} itself: it is in the immutable selector of ${(0,words/* some */.zN)(names)}` : ''}`;
    });
    return [
        {
            level: 'notice',
            message: recommended ? 'uses both the legacy and the recommended labels' : 'uses the legacy labels',
            details,
        },
    ];
}

;// CONCATENATED MODULE: ./src/audit/selectors.ts







/** The pods that a Service, a budget or a policy is for. */
function podSelectorOf(object) {
    if ((0,model_object/* isKind */.VF)(object, kinds/* Service */.kl)) {
        return (0,data/* dig */.rO)(object, 'spec', 'type') === 'ExternalName'
            ? undefined
            : fromLabels((0,data/* stringsAt */.kp)(object, 'spec', 'selector'));
    }
    if ((0,model_object/* isKind */.VF)(object, kinds/* PodDisruptionBudget */.iG))
        return fromLabelSelector((0,data/* dig */.rO)(object, 'spec', 'selector'));
    return (0,model_object/* isKind */.VF)(object, kinds/* NetworkPolicy */.RB) ? fromLabelSelector((0,data/* dig */.rO)(object, 'spec', 'podSelector')) : undefined;
}
function selectorsOf(object) {
    const peersOf = (direction, end) => (0,data/* listAt */.gT)(object, 'spec', direction)
        .flatMap((rule) => (0,data/* listAt */.gT)(rule, end))
        .map((peer) => ({
        what: `${direction} peer`,
        selector: fromLabelSelector((0,data/* dig */.rO)(peer, 'podSelector')),
        namespaces: (0,data/* dig */.rO)(peer, 'namespaceSelector') ? fromLabelSelector((0,data/* dig */.rO)(peer, 'namespaceSelector')) : undefined,
    }));
    const peers = (0,model_object/* isKind */.VF)(object, kinds/* NetworkPolicy */.RB) ? [...peersOf('ingress', 'from'), ...peersOf('egress', 'to')] : [];
    return [{ what: 'selector', selector: podSelectorOf(object) ?? [] }, ...peers].filter(({ selector }) => selector.length);
}
/** Controllers add these to a pod, so no template has them. */
const ADDED_LATER = /pod-template-hash$|^controller-revision-hash$|^statefulset\.kubernetes\.io\/pod-name$|pod-index$|(^|\/)job-name$/;
const ofTemplates = (selector) => selector.filter(({ key }) => !ADDED_LATER.test(key));
/** Beyond this, a peer is taken on trust. */
const MAX_NAMESPACES = 10;
/** Selectors that match neither a pod nor a template. The rest of the namespace is read only if the release has no match. */
function idleSelectors(snapshot, objects) {
    const own = candidatesIn(objects.map(({ live }) => live));
    const findOwn = indexCandidates(own);
    const check = (about, selecting) => {
        const { selector, namespaces } = selecting;
        const generic = ofTemplates(selector);
        if (!namespaces && generic.length && findOwn(about.ref.namespace, generic).length)
            return { value: [] };
        const where = namespaces ? namespacesMatching(snapshot, namespaces) : { value: [about.ref.namespace] };
        if (!where.value || where.value.length > MAX_NAMESPACES) {
            return (0,model_snapshot/* unlessForbidden */.w3)((0,model_snapshot/* mapReading */.P2)(where, () => []), []);
        }
        const around = (0,model_snapshot/* mapReading */.P2)((0,model_snapshot/* all */.Q7)(where.value.map((namespace) => candidatesAround(snapshot, namespace))), (lists) => lists.flat());
        const issues = (0,model_snapshot/* mapReading */.P2)(around, (candidates) => {
            const matches = ({ object, labels }) => object.kind === 'Pod'
                ? selects(selector, labels)
                : generic.length > 0
                    ? selects(generic, labels)
                    : object.kind === 'StatefulSet';
            return candidates.some(matches) ? [] : [describeMiss(about, selecting, candidates, own)];
        });
        return namespaces ? (0,model_snapshot/* unlessForbidden */.w3)(issues, []) : issues;
    };
    return (0,model_snapshot/* mapReading */.P2)((0,model_snapshot/* all */.Q7)(objects.flatMap((about) => selectorsOf(about.live).map((selecting) => check(about, selecting)))), (lists) => lists.flat());
}
function namespacesMatching(snapshot, selector) {
    const listed = snapshot.list((0,model_object/* metadataOf */.Nk)(kinds/* Namespace */.g$), '');
    return (0,model_snapshot/* mapReading */.P2)(listed, (found) => found.filter(({ metadata }) => selects(selector, metadata.labels)).map(({ metadata }) => metadata.name));
}
function candidatesAround(snapshot, namespace) {
    const makers = [kinds/* Deployment */.Sn, kinds/* StatefulSet */.Vf, kinds/* DaemonSet */.rS, kinds/* CronJob */.yK, kinds/* Job */._O];
    const lists = [
        snapshot.list((0,model_object/* metadataOf */.Nk)(kinds/* Pod */.w9), namespace),
        ...makers.map((kind) => (0,model_snapshot/* unlessForbidden */.w3)(snapshot.list(kind, namespace), [])),
    ];
    return (0,model_snapshot/* mapReading */.P2)((0,model_snapshot/* all */.Q7)(lists), (found) => candidatesIn(found.flat()));
}
function describeMiss(about, { what, selector }, candidates, own) {
    const compared = candidates.map((candidate) => {
        const { labels, object } = candidate;
        const unmet = selector.filter((requirement) => !satisfies(labels, requirement));
        const renamed = unmet.filter(({ key, values }) => !(key in labels) && values.includes(labels[counterpartOf(key) ?? ''] ?? '\0'));
        const lacking = unmet.filter(({ key }) => !(key in labels));
        const spawned = object.kind === 'Pod' && !own.some((template) => selects(fromLabels(template.labels), labels));
        // It looks like one of the pods that were meant: it has the labels under their other names, or was made at run time and lacks a few.
        const meant = renamed.length === unmet.length ||
            (spawned && lacking.length === unmet.length && (unmet.length - renamed.length) * 2 <= selector.length);
        return { ...candidate, unmet, meant, distance: unmet.length + (lacking.length - 2 * renamed.length) / 10 };
    });
    const [nearest] = compared.sort((a, b) => Number(b.meant) - Number(a.meant) || a.distance - b.distance);
    const message = `its ${what} ${formatSelector(selector)} matches no pod`;
    if (about.ref.kind === 'NetworkPolicy' && !nearest?.meant) {
        return { about, level: 'notice', message: `${message} yet` };
    }
    if (!nearest)
        return { about, anchors: ['selector:'], message };
    const gaps = nearest.unmet.map((requirement) => {
        const held = [requirement.key, counterpartOf(requirement.key) ?? ''].find((key) => key in nearest.labels);
        return `${held ? `has ${held}=${nearest.labels[held]} and not` : 'lacks'} ${formatSelector([requirement])}`;
    });
    const { kind, metadata } = nearest.object;
    const name = kind === 'Pod' ? `pod ${metadata.name}` : `the pod template of ${kind} ${metadata.name}`;
    return {
        about,
        anchors: ['podSelector:', 'selector:'],
        message: `${message}: the nearest, ${name}, ${gaps.join(', and ')}`,
    };
}

;// CONCATENATED MODULE: ./src/audit/upgrade.ts









/** Why upgrading to `next` would be refused. Hooks are replaced and not patched, and Helm never upgrades `crds/`. */
function upgradeIssues(snapshot, release, next) {
    const about = (declared) => ({ ref: (0,model_snapshot/* locate */.x5)(snapshot, declared.object, release.namespace), declared });
    const installed = release.objects.map(about);
    const current = new Map(installed.map(({ ref, declared }) => [(0,model_object/* refKey */.XF)(ref), declared.object]));
    const patched = next.filter((declared) => !(0,helm_manifest/* isHook */.IA)(declared.object) && !isFromCrdsFolder(declared)).map(about);
    const checks = [
        ...patched.map((object) => checkObject(snapshot, release, object, current.get((0,model_object/* refKey */.XF)(object.ref)))),
        ...(release.record ? installed : []).map((object) => (0,model_snapshot/* mapReading */.P2)(unserved(snapshot, object), (issues) => issues.map(inStoredManifest))),
    ];
    return (0,model_snapshot/* mapReading */.P2)((0,model_snapshot/* all */.Q7)(checks), (lists) => lists.flat());
}
/** `--include-crds` names a file only before its first document. */
const isFromCrdsFolder = ({ object, template }) => (0,model_object/* isKind */.VF)(object, kinds/* CustomResourceDefinition */.lZ) && !template?.includes('/templates/');
/** Helm needs the old manifest to compute a patch. */
const inStoredManifest = (issue) => ({
    ...issue,
    message: `${issue.message}, and the installed revision uses it`,
    fix: 'Rewrite the stored manifest with the helm-mapkubeapis plugin. Nothing needs to be deleted.',
});
function unserved(snapshot, about) {
    const { apiVersion, kind } = about.declared.object;
    const readings = (0,model_snapshot/* all */.Q7)([snapshot.resource({ ...(0,model_object/* splitApiVersion */.Np)(apiVersion), kind }), snapshot.resource(about.ref)]);
    return (0,model_snapshot/* mapReading */.P2)(readings, ([exact, any]) => {
        if (exact && (0,model_object/* joinApiVersion */.fJ)(exact) === apiVersion)
            return [];
        const fix = any
            ? `Use ${(0,model_object/* joinApiVersion */.fJ)(any)}. Nothing needs to be deleted.`
            : 'Install its CRD first: an upgrade does not install what is in crds/.';
        return [
            {
                about,
                anchors: ['apiVersion'],
                fix,
                message: `the upgrade would be refused: the cluster does not serve ${kind} in ${apiVersion}`,
            },
        ];
    });
}
function checkObject(snapshot, release, about, current) {
    const { ref, declared: { object: next }, } = about;
    const served = unserved(snapshot, about);
    if (served.problem ?? served.value.length)
        return served;
    const found = snapshot.get((0,model_object/* kindOf */.I)(next), ref.namespace, ref.name, current && (0,helm_manifest/* expectedLabels */.kK)(current, Boolean(release.record)));
    if (!found.value)
        return (0,model_snapshot/* mapReading */.P2)(found, () => []);
    if (!current && release.record && (otherOwner(found.value, release) ?? !annotatedRelease(found.value))) {
        return { value: [notOurs(about, found.value)] };
    }
    const live = (0,model_snapshot/* whole */.WQ)(snapshot, found.value);
    if (live.problem)
        return live;
    const versions = { current, live: live.value, next };
    const refused = refusedChanges(versions, snapshot);
    if (!refused.length)
        return droppedPods(snapshot, about, live.value);
    const { flags, cost } = replacement(versions);
    const message = `the upgrade would be refused: it changes what is immutable: ${(0,words/* some */.zN)(refused)}`;
    const anchors = [`${refused[0]?.split(/[.[ ]/).slice(0, 2).at(-1)}:`];
    return {
        value: [
            {
                about,
                anchors,
                message,
                fix: `Undo that change, or delete the object just before the upgrade. ${cost}`,
                snippet: (0,model_object/* kubectlDelete */.ce)(ref, ...flags),
            },
        ],
    };
}
function notOurs(about, live) {
    const owner = annotatedRelease(live);
    return {
        about,
        message: `the upgrade would be refused: it exists, and ${owner ? `belongs to release ${releaseKey(owner)}` : 'was not made by Helm'}`,
        fix: `Give yours another name, adopt it with helm upgrade --take-ownership, or delete it. ${owner ? 'That release' : 'Whatever uses it'} loses it and what it holds.`,
        snippet: (0,model_object/* kubectlDelete */.ce)(about.ref),
    };
}
/** A selector changes at once, and the pods only as the rollout goes. */
function droppedPods(snapshot, about, live) {
    const [before, after] = [podSelectorOf(live), podSelectorOf(about.declared.object)];
    if (!before ||
        !after?.length ||
        live.kind === 'PodDisruptionBudget' ||
        formatSelector(before) === formatSelector(after)) {
        return { value: [] };
    }
    if (live.kind === 'Service' && !before.length)
        return { value: [] };
    return (0,model_snapshot/* mapReading */.P2)(snapshot.list((0,model_object/* metadataOf */.Nk)(kinds/* Pod */.w9), about.ref.namespace), (pods) => {
        const dropped = pods.filter(({ metadata: { labels } }) => selects(before, labels) && !selects(after, labels));
        const effect = live.kind === 'Service' ? 'get no traffic' : 'are outside the policy';
        const message = `its new selector ${formatSelector(after)} drops ${(0,words/* count */.U9)(dropped.length, 'running pod')}, which ${effect} until the rollout replaces them`;
        const fix = 'Add the new labels to the pods in one release, and change the selector in the next.';
        return dropped.length ? [{ about, level: 'warning', anchors: ['podSelector:', 'selector:'], message, fix }] : [];
    });
}

;// CONCATENATED MODULE: ./src/audit/verify.ts













const presentAmong = (objects) => objects.flatMap(({ ref, declared, live, hook, ignored }) => declared && live && !hook && !ignored ? { ref, declared, live } : []);
/** Adds what `verify` asks beyond readiness: is it as the chart wrote it, and safe to upgrade? */
function withAudit(readiness, snapshot, policy) {
    const findings = [];
    const problems = [];
    const secrets = (policy.nextManifest ?? []).flatMap(({ object }) => secretValues(object));
    for (const { release, objects, standing } of readiness.judged) {
        if (!release || !['deployed', 'failed', 'pending', 'stuck'].includes(standing?.state ?? 'deployed'))
            continue;
        const present = presentAmong(objects);
        for (const check of checksFor(release, present, snapshot, policy).filter(({ strictness }) => strictness !== 'off')) {
            const { value, problem } = check.run();
            // A check that only warns cannot fail the step by being unreadable either.
            const tolerated = problem && check.strictness === 'warn' && (0,model_snapshot/* isPermanent */.lE)(problem);
            if (problem && !tolerated)
                problems.push(problem);
            const issues = value ?? (tolerated ? [{ message: (0,words/* chain */.cy)(`${check.name} could not be checked`, problem.message) }] : []);
            findings.push(...issues
                .filter(({ about }) => !about || !isIgnored(policy.ignore, about.ref))
                .map((issue) => toFinding(issue, release, check)));
        }
        if (policy.drift !== 'off') {
            secrets.push(...present.flatMap(({ live }) => live.kind === 'Secret' ? secretValues((0,model_snapshot/* whole */.WQ)(snapshot, live).value ?? live) : []));
        }
    }
    const warnings = [...readiness.findings, ...findings].filter(({ level }) => level === 'warning').length;
    const failed = readiness.outcome === 'fail' || findings.some(({ level }) => level === 'error');
    const facts = [
        (0,words/* count */.U9)(readiness.objects.length, 'object'),
        warnings && (0,words/* count */.U9)(warnings, 'warning'),
        policy.nextManifest && 'and the next version can be applied',
    ];
    return {
        ...readiness,
        outcome: readiness.outcome === 'error' || problems.some(model_snapshot/* isPermanent */.lE)
            ? 'error'
            : failed
                ? 'fail'
                : problems.length
                    ? 'wait'
                    : readiness.outcome,
        success: `${nameReleases(readiness.judged)} ${warnings ? 'ready' : 'sound'}: ${facts.filter(Boolean).join(', ')}`,
        findings: [...readiness.findings, ...problemFindings(problems), ...findings],
        secrets: [...readiness.secrets, ...secrets],
    };
}
function checksFor(release, present, snapshot, policy) {
    const labels = () => [
        ...overlappingSelectors(present),
        ...versionedSelectors(present, release.record?.chart),
        ...conventionNote(present),
    ];
    return [
        {
            name: 'the upgrade',
            strictness: policy.nextManifest ? 'fail' : 'off',
            run: () => upgradeIssues(snapshot, release, policy.nextManifest ?? []),
        },
        {
            name: 'drift',
            strictness: policy.drift,
            run: () => (0,model_snapshot/* mapReading */.P2)((0,model_snapshot/* all */.Q7)(present.map((object) => driftIssues(object, release, snapshot, policy))), (lists) => lists.flat()),
        },
        { name: 'selectors', strictness: policy.audit, run: () => idleSelectors(snapshot, present) },
        { name: 'labels', strictness: policy.audit, run: () => ({ value: labels() }) },
    ];
}
function driftIssues(about, release, snapshot, { ignore }) {
    const owner = otherOwner(about.live, release);
    if (owner)
        return { value: [{ about, message: `has drifted: it now belongs to release ${releaseKey(owner)}` }] };
    // Only of a deployed record is it known that Helm's last write was this manifest.
    const applied = release.record?.status === 'deployed';
    return (0,model_snapshot/* mapReading */.P2)(driftOf(snapshot, about.declared.object, about.live, ignore), (found) => {
        const drifts = found.filter(({ asApplied }) => !(applied && asApplied));
        const [first, ...more] = drifts.map((drift) => describeDrift(drift, about.ref.kind));
        const anchors = drifts[0]?.steps.flatMap((step) => (typeof step === 'string' ? `${step}:` : [])).reverse() ?? [];
        return first ? [{ about, anchors, message: `has drifted: ${first}`, details: more }] : [];
    });
}
function toFinding({ about, level, anchors = [], ...words }, release, { strictness }) {
    const template = about?.declared.template;
    return {
        ...(about ? (0,report/* subjectOf */.et)(release.name, about.ref) : (0,report/* releaseSubject */._d)(release)),
        ...words,
        level: level ?? (strictness === 'fail' ? 'error' : 'warning'),
        rank: report_assessment/* RANK */.Vz.audit,
        source: template ? { template, anchors } : undefined,
    };
}

;// CONCATENATED MODULE: ./src/audit/completion.ts
// Whether a revision that Helm left pending did in fact get to its end.












/** Every reason to doubt that it did. None means that it may be called deployed. */
function doubtsAbout(release, history, objects, view, ignore) {
    const unreadable = objects.find(({ verdict, ignored }) => !ignored && verdict.problem)?.verdict.problem;
    if (unreadable)
        return { problem: unreadable };
    const deployed = history.revisions.slice(1).find(({ status }) => status === 'deployed') ?? history.revisions[1];
    const earlier = deployed
        ? readRevision(view.snapshot, deployed)
        : { value: undefined };
    if (earlier.problem)
        return earlier;
    const unready = objects
        .filter(({ verdict, ignored }) => !ignored && !(0,health_verdict/* passes */.WE)(verdict))
        .map(({ ref, verdict }) => `${ref.kind} ${ref.name}: ${verdict.reason}`);
    return (0,model_snapshot/* mapReading */.P2)(unapplied(release, earlier.value, objects, view, ignore), (mismatches) => {
        // Helm applies a manifest only after its pre- hooks, so a manifest that is new and in place proves that they ran.
        const isNew = JSON.stringify(release.objects) !== JSON.stringify(earlier.value?.objects ?? []);
        const pastPreHooks = isNew && !mismatches.length && !unready.length;
        return [
            ...unready,
            ...mismatches,
            ...release.hooks.flatMap((hook) => unfinished(hook, release, objects, pastPreHooks, view)),
        ];
    });
}
/** Healthy pods of the previous revision prove nothing: what this one sets must be there, and what it drops must be gone. */
function unapplied(release, earlier, objects, { snapshot }, ignore) {
    const before = new Map((earlier?.objects ?? []).map(({ object }) => [(0,model_object/* refKey */.XF)((0,model_snapshot/* locate */.x5)(snapshot, object, release.namespace)), object]));
    const ofObjects = presentAmong(objects).map(({ ref, declared: { object: next }, live }) => {
        const current = before.get((0,model_object/* refKey */.XF)(ref));
        const changed = new Set(current ? differences(next, current).map(({ steps }) => pathOf(steps)) : []);
        const isChanged = (path) => [...changed].some((other) => path.startsWith(other) || other.startsWith(path));
        return (0,model_snapshot/* mapReading */.P2)(driftOf(snapshot, next, live, ignore), (drifts) => {
            // What Helm wrote differently is admission's doing only where the previous revision asked for the same.
            const isExcused = ({ asApplied, path, found }) => asApplied && (current ? !isChanged(path) : found === undefined);
            const differing = drifts.filter((drift) => !isExcused(drift)).map(({ path }) => path);
            const body = (0,model_snapshot/* whole */.WQ)(snapshot, live).value ?? live;
            const blanked = differences(next, body).filter(({ blank, steps }) => blank && changed.has(pathOf(steps)));
            const [path] = [
                ...differing,
                ...[...blanked, ...removals({ current, live: body, next })].map(({ steps }) => pathOf(steps)),
            ];
            return path ? [`${ref.kind} ${ref.name}: ${path} is not as this revision has it`] : [];
        });
    });
    const kept = new Set(objects.map(({ ref }) => (0,model_object/* refKey */.XF)(ref)));
    const dropped = [...before]
        .filter(([key]) => !kept.has(key))
        .map(([, object]) => (0,model_snapshot/* locate */.x5)(snapshot, object, release.namespace));
    const ofDropped = dropped.map((ref) => (0,model_snapshot/* mapReading */.P2)(snapshot.get((0,model_object/* metadataOf */.Nk)(ref), ref.namespace, ref.name), (live) => {
        const due = live && annotatedRelease(live) && !otherOwner(live, release) && !hasKeepPolicy(live) && !(0,model_object/* isTerminating */.fy)(live);
        return due ? [`${ref.kind} ${ref.name}: this revision drops it, and it is still there`] : [];
    }));
    return (0,model_snapshot/* mapReading */.P2)((0,model_snapshot/* all */.Q7)([...ofObjects, ...ofDropped]), (lists) => lists.flat().filter(model_collections/* isPresent */.Wo));
}
/** Helm records a hook when it starts, and its success only with the next write, so the last one stays `Running`. */
function unfinished(hook, release, objects, pastPreHooks, { snapshot, now }) {
    const operation = release.record.status.replace('pending-', '');
    const [pre, post] = [`pre-${operation}`, `post-${operation}`].map((event) => hook.events.includes(event));
    if (!pre && !post)
        return [];
    const ref = (0,model_snapshot/* locate */.x5)(snapshot, hook.object, release.namespace);
    const judged = objects.find((object) => object.hook && (0,model_object/* refKey */.XF)(object.ref) === (0,model_object/* refKey */.XF)(ref));
    const completed = () => ref.kind === 'Job' &&
        judgeExpiredJob(ref, undefined, { snapshot, now, rolloutAt: release.record.storedAt }).state === 'ready';
    const succeeded = hook.phase === 'Succeeded' ||
        (hook.phase === 'Running' && (judged ? (0,health_verdict/* passes */.WE)(judged.verdict) : (pre && pastPreHooks) || completed()));
    // A hook of both kinds has one record for its two runs, which may be that of the first.
    if (succeeded && !(pre && post))
        return [];
    return [
        `its ${post ? 'post' : 'pre'}-${operation} hook ${ref.kind} ${ref.name} ${hook.phase ? 'is not known to have succeeded' : 'never ran'}`,
    ];
}

;// CONCATENATED MODULE: ./src/audit/stuck.ts









/** Explains releases that are pending, and plans their repair if that was asked for. */
function withRepairs(readiness, view, policy, done) {
    const reviews = new Map(readiness.judged.map((judged) => [releaseKey(judged.id), review(judged, view, policy, done)]));
    const all = [...reviews.values()];
    const problems = all.flatMap(({ problem }) => problem ?? []);
    const advised = (finding) => ({
        ...finding,
        ...(finding.kind === 'Release' && finding.rank < report_assessment/* RANK */.Vz.audit && reviews.get(releaseKey(finding))?.advice),
    });
    const postponed = all.some((found) => found.postponed) || problems.length > 0;
    return {
        ...readiness,
        outcome: problems.some(model_snapshot/* isPermanent */.lE) || readiness.outcome === 'error' ? 'error' : postponed ? 'wait' : readiness.outcome,
        findings: [...done.accounts, ...problemFindings(problems), ...readiness.findings.map(advised)],
        repairs: policy.dryRun ? [] : all.flatMap(({ repair }) => repair ?? []),
    };
}
function review({ history, standing, objects, id }, view, policy, done) {
    if (!history || !standing)
        return {};
    const { release, state } = standing;
    const refusal = done.refusals.get(releaseKey(id));
    if (refusal)
        return { problem: refusal };
    if (!isPending(release.record.status)) {
        return policy.repair && release.record.status === 'deployed' ? supersedeEarlier(history, view) : {};
    }
    const due = state === 'stuck' && policy.repair;
    if (!due && !(view.closing && ['stuck', 'pending'].includes(state)))
        return {};
    const doubts = doubtsAbout(release, history, objects, view, policy.ignore);
    if (doubts.problem)
        return due ? { problem: doubts.problem } : {};
    const status = doubts.value.length ? 'failed' : 'deployed';
    const advice = adviceFor(release, doubts.value, state === 'stuck', view, policy);
    if (!due)
        return { advice };
    const starting = objects.filter(({ verdict }) => verdict.state === 'waiting');
    const hopeful = starting.length > 0 &&
        starting.every(({ verdict, causes }) => !verdict.blocked && causes.every(({ outlook }) => outlook === 'open'));
    if (policy.patient && done.canWait && hopeful && !policy.dryRun)
        return { advice, postponed: true };
    const { revision, storedAt, stored } = release.record;
    const was = `revision ${revision} was ${release.record.status} for ${(0,duration/* formatDuration */.a3)(view.now - storedAt)}, and is now marked ${status}`;
    const account = status === 'failed'
        ? {
            ...(0,report/* releaseSubject */._d)(id),
            level: 'error',
            rank: rankAt('second-hand', true),
            message: (0,words/* chain */.cy)(`${was}, which unlocks Helm`, (0,words/* some */.zN)(doubts.value)),
        }
        : {
            ...(0,report/* releaseSubject */._d)(id),
            level: 'warning',
            rank: report_assessment/* RANK */.Vz.release,
            message: `${was}: its objects are ready and as it has them, and its hooks succeeded`,
        };
    return { advice, repair: { release: releaseKey(id), stored, status, account } };
}
/**
 * The second write of a repair. It comes second because Helm copes with two deployed revisions, while with none it
 * refuses to upgrade; and a run that was killed between the two is finished by the next.
 */
function supersedeEarlier(history, { snapshot }) {
    const earlier = history.revisions.slice(1).find(({ status }) => status === 'deployed');
    const body = earlier && snapshot.body(earlier.stored);
    if (!body)
        return {};
    return body.problem
        ? { problem: body.problem }
        : { repair: { release: releaseKey(history), stored: body.value, status: 'superseded' } };
}
function adviceFor(release, doubts, stale, { snapshot }, policy) {
    const { namespace, name, record } = release;
    const resource = `${record.stored.kind.toLowerCase()}s`;
    const mayUpdate = snapshot.allowed({
        verb: 'update',
        group: '',
        resource,
        namespace,
        name: record.stored.metadata.name,
    }).value;
    const outcome = doubts.length ? 'failed, which unlocks Helm' : 'deployed';
    const byHand = record.revision > 1 ? (0,words/* shellLine */.Tg)('helm', 'rollback', name, '-n', namespace) : undefined;
    const details = [
        doubts.length
            ? `It did not get to its end: ${(0,words/* some */.zN)(doubts)}`
            : 'Its objects are ready and as this revision has them, and its hooks succeeded.',
        mayUpdate === false
            ? `These credentials lack the verb update on ${resource} in namespace ${namespace}. Helm cannot finish a release without it, and neither can repair.`
            : '',
        stale && policy.repair && policy.dryRun ? `Dry run: repair would mark it ${outcome}.` : '',
    ].filter(Boolean);
    const fix = stale
        ? `Set repair: true to mark it ${outcome}${byHand ? `, or go back with: ${byHand}` : '.'}`
        : `Helm may still be at work. Once it has been pending for ${(0,duration/* formatDuration */.a3)(policy.staleAfter)} (stale-after), repair: true settles it.`;
    return { details, fix: stale && policy.repair ? undefined : fix };
}

;// CONCATENATED MODULE: ./src/modes/readiness.ts








/** Is what I just deployed up? */
const installWait = (session, options) => gate(session, options, 'wait');
/** Is it sound right now? The same question without patience, and with the audit on top. */
const verify = (session, options) => gate(session, options, 'look');
/** How long before the deadline a repair stops waiting for pods. */
const REPAIR_MARGIN = 5 * duration/* SECOND */.Z2;
async function gate(session, options, manner) {
    const { client, snapshot, inventories, deadline } = session;
    const policy = { ...options, ...session.selection, patient: manner === 'wait' };
    const accounts = [];
    const refusals = new Map();
    async function carryOut(repairs) {
        const { withStatus } = await __nccwpck_require__.e(/* import() */ 813).then(__nccwpck_require__.bind(__nccwpck_require__, 6813));
        for (const { release, stored, status, account } of repairs) {
            // After a conflict the record is judged again, so a Helm that is still alive wins.
            const problem = await updateObject(client, snapshot, withStatus(stored, status));
            if (problem && (0,model_snapshot/* isPermanent */.lE)(problem))
                refusals.set(release, problem);
            if (!problem && account)
                accounts.push(account);
        }
    }
    const answer = await ask(session, {
        assess(view, previous) {
            const readiness = assessReadiness(view, policy, previous?.memory);
            const audited = policy.patient ? readiness : withAudit(readiness, view.snapshot, policy);
            return withRepairs(audited, view, policy, { accounts, refusals, canWait: Date.now() < deadline - REPAIR_MARGIN });
        },
        writesFor: ({ repairs }) => (repairs.length ? () => carryOut(repairs) : undefined),
    });
    // An inventory that was taken without discovery would file cluster-scoped objects under a namespace.
    for (const { release, objects } of answer.judged) {
        if (release && objects.every(({ ref }) => !snapshot.resource(ref).problem)) {
            inventories.save(inventoryOf(snapshot, release));
        }
    }
    return answer;
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __nccwpck_require__(8474);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __nccwpck_require__(8522);
;// CONCATENATED MODULE: ./src/cluster/failures.ts
// What a failed request means: whether it may pass by itself, and how to say it.



const where = ({ server, context }) => `${server.origin} (context ${context})`;
function describeAccess({ verb, group, resource, namespace, name }) {
    const what = [verb, group ? `${resource}.${group}` : resource, name].filter(Boolean).join(' ');
    return `${what} ${namespace ? `in namespace ${namespace}` : 'at the cluster scope'}`;
}
function refusal(status, body, access, target) {
    const said = (0,words/* clip */.$Q)((0,data/* textAt */.$6)((0,data/* parseJson */.qF)(body), 'message') ?? '', 1000);
    const doing = access ? describeAccess(access) : 'discover the API';
    if (status === 401) {
        return {
            type: 'fatal',
            status,
            message: `the cluster at ${where(target)} does not accept these credentials (401 Unauthorized)`,
        };
    }
    if (status === 403) {
        const user = /User "(.*?)" cannot/.exec(said)?.[1];
        // Anything but RBAC's stock phrase is a webhook or a policy, and has more to tell.
        if (!user)
            return { type: 'forbidden', status, message: (0,words/* chain */.cy)(`not allowed to ${doing}`, said) };
        return { type: 'forbidden', status, message: `${user} is not allowed to ${doing}`, ...(access && { access }) };
    }
    // Every API server has the core group, whatever the namespace.
    if (status === 404 && access?.verb === 'list' && !access.group) {
        return {
            type: 'fatal',
            status,
            message: `${where(target)} is not a Kubernetes API server, or the path in its URL is wrong (404)`,
        };
    }
    const transient = status >= 500 || [404, 408, 409, 410, 429].includes(status);
    return { type: transient ? 'transient' : 'fatal', status, message: (0,words/* chain */.cy)(`cannot ${doing}`, `HTTP ${status}`, said) };
}
function breakdown(error, access, target, reached) {
    if (error instanceof errors/* UserError */.yo)
        return { type: 'fatal', message: error.message };
    const misconfigured = /CERT|SIGNATURE|ERR_SSL|EPROTO|ERR_INVALID_CHAR/.test((0,errors/* codeOf */.$N)(error) ?? '');
    const doing = reached && access ? `cannot ${describeAccess(access)}` : `cannot reach the cluster at ${where(target)}`;
    return { type: misconfigured && !reached ? 'fatal' : 'transient', message: (0,words/* chain */.cy)(doing, (0,errors/* messageOf */.bD)(error)) };
}
/** Nothing listens there, as opposed to a server that drops or delays a connection. */
const isNobodyThere = (error) => ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'EHOSTUNREACH', 'ENETUNREACH'].includes((0,errors/* codeOf */.$N)(error) ?? '');

// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __nccwpck_require__(7067);
var external_node_http_default = /*#__PURE__*/__nccwpck_require__.n(external_node_http_);
// EXTERNAL MODULE: external "node:https"
var external_node_https_ = __nccwpck_require__(4708);
var external_node_https_default = /*#__PURE__*/__nccwpck_require__.n(external_node_https_);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __nccwpck_require__(7030);
// EXTERNAL MODULE: external "node:tls"
var external_node_tls_ = __nccwpck_require__(1692);
// EXTERNAL MODULE: ./src/text/yaml.ts
var yaml = __nccwpck_require__(9816);
;// CONCATENATED MODULE: ./src/cluster/kubeconfig.ts
// Finds and merges kubeconfigs as kubectl does. client-node lets the last file win, refuses duplicate names and
// missing files, drops fields such as tokenFile, and falls back to localhost:8080.









const SERVICE_ACCOUNT = '/var/run/secrets/kubernetes.io/serviceaccount';
function resolveTarget(input, context, env) {
    const source = input ? givenSource(input, env) : defaultSource(env);
    const configs = source.text === undefined ? source.paths.flatMap(readConfig) : parseConfig(source.text, 'The kubeconfig input', '.');
    if (configs.length)
        return kubeconfig_select(configs, context, source);
    const pod = input || context ? undefined : inCluster(env, SERVICE_ACCOUNT);
    if (pod)
        return pod;
    const searched = env.KUBECONFIG ? `KUBECONFIG (${env.KUBECONFIG})` : '~/.kube/config';
    throw new errors/* UserError */.yo(input
        ? 'The kubeconfig is empty'
        : `There is no kubeconfig in ${searched}: set the kubeconfig input, or log in to the cluster in an earlier step`);
}
const home = (env) => env.HOME ?? (0,external_node_os_.homedir)();
function defaultSource(env) {
    const paths = env.KUBECONFIG ? env.KUBECONFIG.split(external_node_path_.delimiter) : [(0,external_node_path_.join)(home(env), '.kube', 'config')];
    return { paths: paths.filter((path) => (0,external_node_fs_.existsSync)(path)) };
}
function givenSource(input, env) {
    const isConfig = (text) => /\b(clusters|contexts)["']?\s*:/.test(text);
    if (isConfig(input))
        return { paths: [], text: input };
    const decoded = (0,encoding/* decodeText */.g7)(Buffer.from(input, 'base64'));
    if (isConfig(decoded))
        return { paths: [], text: decoded };
    const listed = input.split(external_node_path_.delimiter).map((path) => path.replace(/^~(?=\/)/, home(env)));
    const paths = listed.filter((path) => (0,external_node_fs_.existsSync)(path));
    if (paths.length)
        return { paths };
    // What is not plainly a path may be a mangled credential.
    const shown = /^(?=.*[/.\\])[\w./\\:~ -]{1,120}$/.test(input) && !/\w{32}/.test(input) ? ` ${input}` : '';
    throw new errors/* UserError */.yo(`The kubeconfig input${shown} is neither a file that exists nor a kubeconfig's text, plain or base64`);
}
function readConfig(path) {
    return parseConfig((0,encoding/* decodeText */.g7)(readReferenced(path, 'kubeconfig')), `The kubeconfig ${path}`, (0,external_node_path_.dirname)(path));
}
function parseConfig(text, name, directory) {
    const document = (0,yaml/* parseYaml */.h)(text, name)[0]?.value;
    if (document === undefined)
        return [];
    if (!(0,data/* isFields */.Ce)(document))
        throw new errors/* UserError */.yo(`${name} is not a kubeconfig: it has no clusters, users and contexts`);
    return [{ document, directory: (0,external_node_path_.resolve)(directory) }];
}
function kubeconfig_select(configs, wanted, source) {
    const entries = (type) => configs.flatMap(({ document, directory }) => (0,data/* listAt */.gT)(document, `${type}s`).map((item) => ({
        name: String((0,data/* fieldsAt */.$5)(item).name),
        fields: (0,data/* fieldsAt */.$5)(item, type),
        directory,
    })));
    const find = (type, name) => {
        const found = entries(type).find((entry) => entry.name === name);
        if (found)
            return found;
        throw new errors/* UserError */.yo(`The kubeconfig has no ${type} "${name}"; it has ${(0,words/* some */.zN)(entries(type).map((e) => e.name), 10) || 'none'}`);
    };
    const context = wanted ?? configs.map(({ document }) => (0,data/* textAt */.$6)(document, 'current-context')).find(Boolean);
    if (!context)
        throw new errors/* UserError */.yo('The kubeconfig has no current-context: choose one with the context input');
    const { fields } = find('context', context);
    const cluster = find('cluster', (0,data/* textAt */.$6)(fields, 'cluster') ?? '');
    const userName = (0,data/* textAt */.$6)(fields, 'user');
    const user = userName ? find('user', userName) : { fields: {}, directory: '.' };
    return {
        context,
        namespace: (0,data/* textAt */.$6)(fields, 'namespace') ?? 'default',
        server: serverOf(cluster, context),
        cluster,
        user,
        source,
    };
}
function serverOf({ fields }, context) {
    const server = (0,data/* textAt */.$6)(fields, 'server') ?? '';
    const url = server.includes('://') ? server : `https://${server}`;
    if (/^https?:/.test(url) && URL.canParse(url))
        return new URL(url);
    throw new errors/* UserError */.yo(`The cluster of context "${context}" has no valid server URL`);
}
/** In a pod, its own service account, whose files are in `directory`. */
function inCluster(env, directory) {
    const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port = '443' } = env;
    if (!host || !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, 'token')))
        return undefined;
    const namespaceFile = (0,external_node_path_.join)(directory, 'namespace');
    return {
        context: 'in-cluster',
        namespace: (0,external_node_fs_.existsSync)(namespaceFile) ? (0,external_node_fs_.readFileSync)(namespaceFile, 'utf8').trim() : 'default',
        server: new URL(`https://${(0,external_node_net_.isIPv6)(host) ? `[${host}]` : host}:${port}`),
        cluster: { fields: { 'certificate-authority': 'ca.crt' }, directory },
        user: { fields: { tokenFile: 'token' }, directory },
        source: { paths: [] },
    };
}
/** A value that an entry holds inline (`KEY-data`) or in a file (`KEY`). */
function materialOf({ fields, directory }, key) {
    const inline = (0,data/* textAt */.$6)(fields, `${key}-data`);
    if (inline)
        return Buffer.from(inline, 'base64');
    const path = (0,data/* textAt */.$6)(fields, key);
    return path ? readReferenced((0,external_node_path_.resolve)(directory, path), `kubeconfig's ${key}`) : undefined;
}
function readReferenced(path, what) {
    try {
        return (0,external_node_fs_.readFileSync)(path);
    }
    catch (error) {
        throw new errors/* UserError */.yo(`Cannot read the ${what} ${path} (${(0,errors/* codeOf */.$N)(error)})`);
    }
}

;// CONCATENATED MODULE: ./src/cluster/exec-plugin.ts







/** Runs a kubeconfig's credential plugin, such as `aws eks get-token`. */
async function runExecPlugin(target, env, signal) {
    const { exec } = target.user.fields;
    const named = (0,data/* textAt */.$6)(exec, 'command') ?? '';
    const command = /[/\\]/.test(named) ? (0,external_node_path_.resolve)(target.user.directory, named) : named;
    const variables = (0,data/* listAt */.gT)(exec, 'env').map((v) => [(0,data/* textAt */.$6)(v, 'name') ?? '', (0,data/* textAt */.$6)(v, 'value') ?? '']);
    const options = {
        env: { ...env, ...Object.fromEntries(variables), KUBERNETES_EXEC_INFO: JSON.stringify(execInfo(target)) },
        signal,
        killSignal: 'SIGKILL',
    };
    const plugin = `The kubeconfig's credential plugin ${named}`;
    if (!command)
        throw new errors/* UserError */.yo("The kubeconfig's credential plugin has no command");
    const output = await new Promise((done, fail) => {
        const child = (0,external_node_child_process_.execFile)(command, (0,data/* listAt */.gT)(exec, 'args').map(String), options, (error, stdout, stderr) => {
            if (!error)
                done(stdout);
            else if ((0,errors/* codeOf */.$N)(error) === 'ENOENT') {
                fail(new errors/* UserError */.yo((0,words/* chain */.cy)(`${plugin} is not installed`, (0,data/* textAt */.$6)(exec, 'installHint'))));
            }
            else {
                fail(new errors/* UserError */.yo((0,words/* chain */.cy)(`${plugin} ${signal.aborted ? 'did not answer' : 'failed'}`, (0,words/* clip */.$Q)(stderr.trim(), 1000))));
            }
        });
        child.stdin?.end();
    });
    const status = (0,data/* dig */.rO)((0,data/* parseJson */.qF)(output), 'status');
    const [token, cert, key] = ['token', 'clientCertificateData', 'clientKeyData'].map((field) => (0,data/* textAt */.$6)(status, field));
    if (!token && !(cert && key))
        throw new errors/* UserError */.yo(`${plugin} printed no ExecCredential with a token or certificate`);
    return { authorization: token && `Bearer ${token}`, cert, key, expiresAt: (0,duration/* timeOf */.nR)((0,data/* dig */.rO)(status, 'expirationTimestamp')) };
}
function execInfo({ cluster, user }) {
    const { exec } = user.fields;
    const extension = (0,data/* listAt */.gT)(cluster.fields, 'extensions').find((e) => (0,data/* textAt */.$6)(e, 'name') === 'client.authentication.k8s.io/exec');
    const info = {
        server: cluster.fields.server,
        'tls-server-name': cluster.fields['tls-server-name'],
        'insecure-skip-tls-verify': cluster.fields['insecure-skip-tls-verify'],
        'certificate-authority-data': materialOf(cluster, 'certificate-authority')?.toString('base64'),
        'proxy-url': cluster.fields['proxy-url'],
        config: (0,data/* dig */.rO)(extension, 'extension'),
    };
    const spec = { interactive: false, cluster: (0,data/* dig */.rO)(exec, 'provideClusterInfo') === true ? info : undefined };
    return { apiVersion: (0,data/* textAt */.$6)(exec, 'apiVersion'), kind: 'ExecCredential', spec };
}

;// CONCATENATED MODULE: ./src/cluster/credentials.ts





/** Hands one credential to all requests, and gets the next when it expires or is refused. */
class Credentials {
    target;
    env;
    signal;
    #current;
    constructor(target, env, signal) {
        this.target = target;
        this.env = env;
        this.signal = signal;
    }
    /** A credential other than `refused`. Requests that ask together share one run of a plugin. */
    async get(refused) {
        const known = this.#current;
        if (!known)
            return (this.#current = this.#obtain());
        const credential = await known;
        if (credential !== refused && (credential.expiresAt ?? Infinity) > Date.now())
            return credential;
        return (this.#current = this.#current === known || !this.#current ? this.#obtain() : this.#current);
    }
    async #obtain() {
        const { user } = this.target;
        const [cert, key] = ['client-certificate', 'client-key'].map((name) => materialOf(user, name)?.toString());
        const token = materialOf(user, 'tokenFile')?.toString() ?? (0,data/* textAt */.$6)(user.fields, 'token');
        const username = (0,data/* textAt */.$6)(user.fields, 'username');
        // A projected service account token is rotated on disk.
        const expiresAt = user.fields.tokenFile ? Date.now() + duration/* MINUTE */.pY : undefined;
        if (token)
            return { cert, key, expiresAt, authorization: `Bearer ${token.trim()}` };
        if (username) {
            return { cert, key, authorization: `Basic ${(0,encoding/* toBase64 */.nk)(`${username}:${(0,data/* textAt */.$6)(user.fields, 'password') ?? ''}`)}` };
        }
        if (user.fields.exec) {
            const given = await runExecPlugin(this.target, this.env, this.signal);
            return { ...given, cert: given.cert ?? cert, key: given.key ?? key };
        }
        if (!user.fields['auth-provider'])
            return { cert, key };
        const { authProviderHeader } = await Promise.all(/* import() */[__nccwpck_require__.e(357), __nccwpck_require__.e(50), __nccwpck_require__.e(910)]).then(__nccwpck_require__.bind(__nccwpck_require__, 7910));
        return { cert, key, authorization: await authProviderHeader(this.target) };
    }
}
function impersonationHeaders({ user: { fields } }) {
    const extras = Object.keys((0,data/* fieldsAt */.$5)(fields, 'as-user-extra')).map((key) => [
        `impersonate-extra-${encodeURIComponent(key)}`,
        (0,data/* listAt */.gT)(fields, 'as-user-extra', key),
    ]);
    const headers = [
        ['impersonate-user', fields.as ? [fields.as] : []],
        ['impersonate-uid', fields['as-uid'] ? [fields['as-uid']] : []],
        ['impersonate-group', (0,data/* listAt */.gT)(fields, 'as-groups')],
        ...extras,
    ];
    return Object.fromEntries(headers.filter(([, values]) => values.length).map(([name, values]) => [name, values.map(String)]));
}

;// CONCATENATED MODULE: ./src/cluster/proxy.ts





/** One pool of kept-alive connections to the API server, through its proxy if it has one. */
async function createAgent({ server, cluster }, env) {
    const options = { keepAlive: true };
    const secure = server.protocol === 'https:';
    const named = (0,data/* textAt */.$6)(cluster.fields, 'proxy-url') ?? proxyFromEnvironment(server, env);
    if (!named)
        return secure ? new (external_node_https_default()).Agent(options) : new (external_node_http_default()).Agent(options);
    const proxy = named.includes('://') ? named : `http://${named}`;
    // Not quoted: it may hold a password.
    if (!/^(https?|socks5h?):/.test(proxy) || !URL.canParse(proxy)) {
        throw new errors/* UserError */.yo('The proxy is not an http, https or socks5 URL');
    }
    if (proxy.startsWith('socks')) {
        const { SocksProxyAgent } = await __nccwpck_require__.e(/* import() */ 357).then(__nccwpck_require__.t.bind(__nccwpck_require__, 3357, 23));
        // Go lets the proxy resolve names under either scheme.
        return new SocksProxyAgent(proxy.replace(/^socks5:/, 'socks5h:'), options);
    }
    const { HttpProxyAgent, HttpsProxyAgent } = await __nccwpck_require__.e(/* import() */ 611).then(__nccwpck_require__.bind(__nccwpck_require__, 9611));
    return secure ? new HttpsProxyAgent({ ...options, proxy }) : new HttpProxyAgent({ ...options, proxy });
}
const hostOf = (url) => url.hostname.replace(/^\[|\]$/g, '');
/** Go's rules, which kubectl follows: loopback is never proxied, and NO_PROXY takes domains, ports and CIDR ranges. */
function proxyFromEnvironment(server, env) {
    const variable = (name) => env[name] || env[name.toLowerCase()] || undefined;
    const secure = server.protocol === 'https:';
    const host = hostOf(server);
    const port = server.port || (secure ? '443' : '80');
    const rules = ['127.0.0.0/8', '::1', ...(variable('NO_PROXY') ?? '').toLowerCase().split(',')];
    const direct = host === 'localhost' || rules.some((rule) => exempts(rule.trim(), host, port));
    return direct ? undefined : variable(secure ? 'HTTPS_PROXY' : 'HTTP_PROXY');
}
function exempts(rule, host, port) {
    if (rule === '*' || rule === host)
        return true;
    const [network = '', bits] = rule.split('/');
    if (bits !== undefined) {
        const family = (0,external_node_net_.isIP)(network) === 6 ? 'ipv6' : 'ipv4';
        if (!(0,external_node_net_.isIP)(network) || !/^\d+$/.test(bits) || Number(bits) > (family === 'ipv6' ? 128 : 32))
            return false;
        const range = new external_node_net_.BlockList();
        range.addSubnet(network, Number(bits), family);
        return (0,external_node_net_.isIP)(host) === (0,external_node_net_.isIP)(network) && range.check(host, family);
    }
    const [, name = '', onlyPort = port] = /^\[?(.*?)\]?(?::(\d+))?$/.exec(rule) ?? [];
    if (!name || onlyPort !== port)
        return false;
    const domain = name.replace(/^\*\./, '.');
    return domain.startsWith('.')
        ? host.endsWith(domain)
        : host === domain || (!(0,external_node_net_.isIP)(host) && host.endsWith(`.${domain}`));
}

;// CONCATENATED MODULE: ./src/cluster/transport.ts











/** One authenticated HTTP exchange with the API server. Knows nothing of Kubernetes' errors or of retries. */
class Transport {
    target;
    env;
    /** Whether anything has ever answered. */
    reached = false;
    #clockOffset = 0;
    #agents = {};
    #credentials;
    constructor(target, env, signal) {
        this.target = target;
        this.env = env;
        this.#credentials = new Credentials(target, env, signal);
    }
    /** The time on the server's clock, which wrote the timestamps that it is compared with. */
    now() {
        return Date.now() + this.#clockOffset;
    }
    async send(exchange) {
        const credential = await this.#credentials.get();
        const response = await this.#sendAs(credential, exchange);
        if (response.statusCode !== 401)
            return response;
        response.resume();
        return this.#sendAs(await this.#credentials.get(credential), exchange);
    }
    async close() {
        for (const agent of await Promise.allSettled(Object.values(this.#agents))) {
            if (agent.status === 'fulfilled')
                agent.value.destroy();
        }
    }
    async #sendAs(credential, { method, path, headers, body, patience, streaming, signal }) {
        const { server } = this.target;
        const secure = server.protocol === 'https:';
        const { authorization } = credential;
        const options = {
            agent: await (this.#agents[streaming ? 'streams' : 'requests'] ??= createAgent(this.target, this.env)),
            hostname: hostOf(server),
            port: server.port,
            // Rancher serves each cluster under a path.
            path: server.pathname.replace(/\/$/, '') + path,
            method,
            headers: {
                'user-agent': 'helm-gate',
                ...headers,
                ...impersonationHeaders(this.target),
                ...(authorization && { authorization }),
            },
            ...(secure && this.#tlsOptions(credential)),
        };
        signal.throwIfAborted();
        const sentAt = Date.now();
        return new Promise((done, fail) => {
            let answer;
            const request = (secure ? (external_node_https_default()) : (external_node_http_default())).request(options, (response) => {
                this.reached = true;
                this.#setClock(response.headers.date, sentAt);
                clearTimeout(connecting);
                request.setTimeout(patience, silent);
                done((answer = response));
            });
            // A request that has no socket yet, as behind a stalled proxy, emits nothing when it is destroyed.
            const stop = (error) => {
                fail(error);
                (answer ?? request).destroy(error);
            };
            const silent = () => {
                const code = request.socket?.connecting ? 'EHOSTUNREACH' : 'ETIMEDOUT';
                stop(Object.assign(new Error(`no answer in ${(0,duration/* formatDuration */.a3)(patience)}`), { code }));
            };
            const aborted = () => stop(new Error('no answer before the timeout'));
            const connecting = setTimeout(silent, patience).unref();
            signal.addEventListener('abort', aborted);
            request.on('close', () => {
                clearTimeout(connecting);
                signal.removeEventListener('abort', aborted);
            });
            request.on('error', fail).end(body);
        });
    }
    #tlsOptions = (0,model_collections/* memoize */.Bj)(({ cert, key }) => {
        const { cluster, server } = this.target;
        const name = (0,data/* textAt */.$6)(cluster.fields, 'tls-server-name') ?? hostOf(server);
        const ca = materialOf(cluster, 'certificate-authority');
        try {
            return {
                secureContext: (0,external_node_tls_.createSecureContext)({ ca, cert, key }),
                // The pool tells connections apart by this, so a renewed certificate gets new ones.
                cert,
                servername: (0,external_node_net_.isIP)(name) ? '' : name,
                checkServerIdentity: (_, certificate) => (0,external_node_tls_.checkServerIdentity)(name, certificate),
                rejectUnauthorized: cluster.fields['insecure-skip-tls-verify'] !== true,
            };
        }
        catch (error) {
            throw new errors/* UserError */.yo(`The kubeconfig's client certificate or key is not usable: ${(0,errors/* messageOf */.bD)(error)}`);
        }
    });
    /** The Date header counts whole seconds, so the offset moves only as far as an answer proves it wrong. */
    #setClock(header, sentAt) {
        const date = (0,duration/* timeOf */.nR)(header);
        if (date)
            this.#clockOffset = Math.min(Math.max(this.#clockOffset, date - Date.now()), date + duration/* SECOND */.Z2 - sentAt);
    }
}

;// CONCATENATED MODULE: ./src/cluster/client.ts








/** How long each attempt may stay silent: short at first, so that a hung request costs little, then enough for a slow server. */
const PATIENCE = [3, 5, 10, 30].map((seconds) => seconds * duration/* SECOND */.Z2);
const MAX_CONCURRENT = 32;
/** An API server that has just restarted refuses requests until it has loaded its roles. */
const WARM_UP = 5 * duration/* SECOND */.Z2;
/** Requests to the API server, retried while that can help. A failure is a `Problem`, never an exception. */
class Client {
    target;
    options;
    transport;
    #limiter = new Limiter(MAX_CONCURRENT);
    #startedAt = Date.now();
    #disconnectedAt = 0;
    #lastFailure;
    constructor(target, options) {
        this.target = target;
        this.options = options;
        (0,external_node_events_.setMaxListeners)(0, options.signal);
        this.transport = new Transport(target, options.env, options.signal);
    }
    /** `parse` gives `undefined` for an answer that is not what was asked for, such as a proxy's login page. */
    async read(request, parse) {
        const { signal } = this.options;
        const attempts = request.patience ?? PATIENCE;
        let failure;
        for (let attempt = 0;; attempt++) {
            const { reading, retryAfter } = await this.#limiter.run(() => this.#attempt(request, parse, attempts[attempt] ?? 0));
            if (!reading.problem)
                return reading;
            // Being cut off says less than the failures that led up to it.
            if (signal.aborted && reading.problem.type === 'transient') {
                return { problem: failure ?? this.#lastFailure ?? reading.problem };
            }
            failure = reading.problem;
            if (!this.#worthRetrying(failure))
                return reading;
            // A request with a patience of its own is one that the verdict can do without.
            if (!request.patience)
                this.#lastFailure = failure;
            if (attempt === attempts.length - 1)
                return reading;
            const backOff = failure.type === 'transient' ? 100 * 2 ** attempt : duration/* SECOND */.Z2;
            await (0,promises_namespaceObject.setTimeout)(retryAfter ?? backOff, undefined, { signal }).catch(() => undefined);
        }
    }
    json(request, isExpected) {
        return this.read(request, (text) => {
            const value = (0,data/* parseJson */.qF)(text);
            return isExpected(value) ? value : undefined;
        });
    }
    /** Hands over each line of a watch, and resolves with its HTTP status (0 if it had none) when it ends. */
    async stream(request, signal, onLine) {
        let status = 0;
        try {
            const response = await this.#send(request, { patience: 10 * duration/* MINUTE */.pY, signal, streaming: true });
            status = response.statusCode ?? 0;
            let rest = '';
            for await (const chunk of response.setEncoding('utf8')) {
                const lines = (rest + String(chunk)).split('\n');
                rest = lines.pop() ?? '';
                if (status === 200)
                    lines.forEach(onLine);
            }
        }
        catch {
            // Polling is the truth, so a broken watch needs no report.
        }
        return status;
    }
    async #attempt(request, parse, patience) {
        const { signal, connectWithin } = this.options;
        try {
            const response = await this.#send(request, { patience, signal, streaming: false });
            const bytes = Buffer.concat((await response.toArray()));
            const text = (response.headers['content-encoding'] === 'gzip' ? (0,external_node_zlib_.gunzipSync)(bytes) : bytes).toString();
            const status = response.statusCode ?? 0;
            if (status >= 300) {
                const wait = Number(response.headers['retry-after']) * duration/* SECOND */.Z2;
                const reading = { problem: refusal(status, text, request.access, this.target) };
                return wait > 0 ? { reading, retryAfter: Math.min(wait, duration/* MINUTE */.pY) } : { reading };
            }
            const value = parse(text);
            if (value === undefined)
                throw new Error('the answer is cut short, or not from a Kubernetes API server');
            return { reading: { value } };
        }
        catch (error) {
            const { reached } = this.transport;
            const problem = breakdown(error, request.access, this.target, reached);
            this.#disconnectedAt = Date.now();
            const hopeless = !reached && isNobodyThere(error) && Date.now() - this.#startedAt >= connectWithin;
            return { reading: { problem: hopeless ? { ...problem, type: 'fatal' } : problem } };
        }
    }
    #worthRetrying({ type, status }) {
        if (status === 401 || status === 403)
            return Date.now() - this.#disconnectedAt < WARM_UP;
        return type === 'transient' && ![404, 409, 410].includes(status ?? 0);
    }
    #send(request, manner) {
        const given = Object.entries(request.query ?? {}).filter(([, value]) => value !== undefined && value !== '');
        const query = new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString();
        const body = request.body === undefined ? undefined : JSON.stringify(request.body);
        const content = body && { 'content-type': 'application/json', 'content-length': String(Buffer.byteLength(body)) };
        return this.transport.send({
            method: request.method ?? 'GET',
            path: query ? `${request.path}?${query}` : request.path,
            headers: {
                accept: request.accept ?? 'application/json',
                ...content,
                ...(!manner.streaming && { 'accept-encoding': 'gzip' }),
            },
            body,
            ...manner,
        });
    }
}

;// CONCATENATED MODULE: ./src/cluster/access-review.ts


/** `kubectl auth can-i`. It is a POST, but stores nothing, and every signed-in user may ask. */
async function reviewAccess(client, resourceAttributes) {
    const apiVersion = 'authorization.k8s.io/v1';
    const body = { apiVersion, kind: 'SelfSubjectAccessReview', spec: { resourceAttributes } };
    const access = { verb: 'create', group: 'authorization.k8s.io', resource: 'selfsubjectaccessreviews', namespace: '' };
    const review = await client.json({ method: 'POST', path: `/apis/${apiVersion}/${access.resource}`, body, access }, data/* isFields */.Ce);
    return (0,model_snapshot/* mapReading */.P2)(review, (answer) => (0,data/* dig */.rO)(answer, 'status', 'allowed') === true);
}

;// CONCATENATED MODULE: ./src/cluster/discovery.ts






const AGGREGATED = ['v2', 'v2beta1']
    .map((version) => `application/json;g=apidiscovery.k8s.io;v=${version};as=APIGroupDiscoveryList`)
    .concat('application/json')
    .join();
function coreResource(kind) {
    const plural = `${kind.toLowerCase()}s`;
    return { group: '', version: 'v1', kind, plural, shortNames: [], namespaced: true, verbs: [], hasStatus: false };
}
/** Known without asking, so that Helm's records are read while discovery is under way. */
const RECORD_KINDS = new Map(['Secret', 'ConfigMap'].map((kind) => [kind, coreResource(kind)]));
/** Which kinds the cluster serves. Two requests on a current server; on an old one, one more for each group in use. */
class Discovery {
    client;
    /** By group, the preferred version first. */
    #groups = NOT_YET;
    #loading;
    #wanted = new Set();
    #waitedFor = false;
    /** Whether an answer was given that could change: a CRD may be installed or an aggregated server come up. */
    #doubted = false;
    constructor(client) {
        this.client = client;
    }
    resource(kind) {
        const known = RECORD_KINDS.get((0,model_object/* kindKey */._V)(kind));
        if (known)
            return { value: known };
        const found = this.#find(kind);
        if (!found.value && found !== NOT_YET)
            this.doubt();
        return found;
    }
    catalog() {
        const groups = this.#read();
        if (groups !== NOT_YET)
            this.doubt();
        if (groups.problem)
            return groups;
        const versions = [...groups.value.values()].flat();
        const isDown = (entry) => !(0,kinds/* isBuiltIn */.qi)(entry) && entry.resources?.problem?.status === 503;
        const served = (0,model_snapshot/* all */.Q7)(versions.filter((entry) => !isDown(entry)).map((entry) => this.#resourcesOf(entry)));
        if (served.problem)
            return served;
        // Old servers list the kinds of `extensions` a second time under their new groups.
        const resources = (0,model_collections/* uniqueBy */.pD)(served.value.flat(), model_object/* kindKey */._V).filter(({ group }) => group !== 'extensions');
        return { value: { resources, unavailable: versions.filter(isDown).map(model_object/* joinApiVersion */.fJ) } };
    }
    /** Has the next refresh read everything again. */
    doubt() {
        this.#doubted = true;
    }
    start() {
        this.#loading ??= this.#load();
    }
    async refresh() {
        if (!this.#doubted)
            return;
        this.#doubted = false;
        await (this.#loading = this.#load());
    }
    /** Starts to fetch what was asked for and is not here. */
    fetchWanted() {
        const fetching = [...this.#wanted].map((entry) => this.#loadVersion(entry));
        if (this.#waitedFor)
            fetching.push((this.#loading ??= this.#load()));
        this.#wanted.clear();
        this.#waitedFor = false;
        return fetching;
    }
    #read() {
        this.#waitedFor ||= this.#groups === NOT_YET;
        return this.#groups;
    }
    #find({ group, kind, version }) {
        const groups = this.#read();
        if (groups.problem)
            return groups;
        const versions = groups.value.get(group) ?? [];
        for (const entry of [...versions.filter((v) => v.version === version), ...versions]) {
            const resources = this.#resourcesOf(entry);
            if (resources.problem)
                return resources;
            const resource = resources.value.find((candidate) => candidate.kind === kind);
            if (resource)
                return { value: resource };
        }
        return { value: undefined };
    }
    #resourcesOf(entry) {
        if (!entry.resources)
            this.#wanted.add(entry);
        return entry.resources ?? NOT_YET;
    }
    async #load() {
        const isDiscovery = (value) => /^API/.test((0,data/* textAt */.$6)(value, 'kind') ?? '');
        const roots = (0,model_snapshot/* all */.Q7)(await Promise.all(['/api', '/apis'].map((path) => this.client.json({ path, accept: AGGREGATED }, isDiscovery))));
        this.#groups = roots.problem ? roots : { value: new Map(roots.value.flatMap(parseRoot)) };
    }
    async #loadVersion(entry) {
        const path = `${entry.group ? '/apis' : '/api'}/${(0,model_object/* joinApiVersion */.fJ)(entry)}`;
        const isResourceList = (value) => (0,data/* isFields */.Ce)(value) && 'groupVersion' in value;
        const answer = await this.client.json({ path }, isResourceList);
        entry.resources = answer.problem
            ? { problem: { ...answer.problem, message: `${answer.problem.message} (${(0,model_object/* joinApiVersion */.fJ)(entry)})` } }
            : { value: parseResourceList(answer.value, entry) };
    }
}
function parseRoot(root) {
    if ((0,data/* dig */.rO)(root, 'kind') === 'APIVersions')
        return [['', [{ group: '', version: 'v1' }]]];
    const plain = (0,data/* listAt */.gT)(root, 'groups').map((item) => {
        const group = (0,data/* textAt */.$6)(item, 'name') ?? '';
        const listed = [(0,data/* dig */.rO)(item, 'preferredVersion'), ...(0,data/* listAt */.gT)(item, 'versions')];
        const versions = listed.map((entry) => ({ group, version: (0,data/* textAt */.$6)(entry, 'version') ?? '' }));
        return [group, (0,model_collections/* uniqueBy */.pD)(versions, ({ version }) => version).filter(({ version }) => version)];
    });
    const aggregated = (0,data/* listAt */.gT)(root, 'items').map((item) => {
        const group = (0,data/* textAt */.$6)(item, 'metadata', 'name') ?? '';
        return [group, (0,data/* listAt */.gT)(item, 'versions').map((version) => parseAggregatedVersion(group, version))];
    });
    return [...plain, ...aggregated];
}
function parseAggregatedVersion(group, item) {
    const entry = { group, version: (0,data/* textAt */.$6)(item, 'version') ?? '' };
    if ((0,data/* dig */.rO)(item, 'freshness') === 'Stale') {
        const problem = {
            type: 'transient',
            status: 503,
            message: `the server of API ${(0,model_object/* joinApiVersion */.fJ)(entry)} is not available`,
        };
        return { ...entry, resources: { problem } };
    }
    const value = (0,data/* listAt */.gT)(item, 'resources').map((resource) => ({
        ...entry,
        ...namesAndVerbs(resource),
        kind: (0,data/* textAt */.$6)(resource, 'responseKind', 'kind') ?? '',
        plural: (0,data/* textAt */.$6)(resource, 'resource') ?? '',
        namespaced: (0,data/* dig */.rO)(resource, 'scope') === 'Namespaced',
        hasStatus: (0,data/* listAt */.gT)(resource, 'subresources').some((sub) => (0,data/* dig */.rO)(sub, 'subresource') === 'status'),
    }));
    return { ...entry, resources: { value } };
}
function parseResourceList(list, { group, version }) {
    const resources = (0,data/* listAt */.gT)(list, 'resources').map((resource) => ({
        group,
        version,
        ...namesAndVerbs(resource),
        kind: (0,data/* textAt */.$6)(resource, 'kind') ?? '',
        plural: (0,data/* textAt */.$6)(resource, 'name') ?? '',
        namespaced: (0,data/* dig */.rO)(resource, 'namespaced') === true,
    }));
    return resources
        .filter(({ plural }) => !plural.includes('/'))
        .map((resource) => ({
        ...resource,
        hasStatus: resources.some(({ plural }) => plural === `${resource.plural}/status`),
    }));
}
const namesAndVerbs = (resource) => ({
    shortNames: (0,data/* listAt */.gT)(resource, 'shortNames').map(String),
    verbs: (0,data/* listAt */.gT)(resource, 'verbs').map(String),
});

;// CONCATENATED MODULE: ./src/cluster/bodies.ts





/** Up to this many are fetched by name. */
const FEW = 3;
/** Each excluded name lengthens the URL. */
const MAX_EXCLUDED = 50;
const versionOf = ({ metadata }) => `${metadata.uid}@${metadata.resourceVersion}`;
/** The contents of Secrets and ConfigMaps that were listed as metadata: each version is downloaded once, and nobody else's ever. */
class Bodies {
    client;
    #known = new Map();
    #wanted = new Map();
    constructor(client) {
        this.client = client;
    }
    get(object) {
        const known = this.#known.get(versionOf(object));
        if (!known)
            this.#wanted.set(versionOf(object), object);
        return known ?? NOT_YET;
    }
    forgetFailures() {
        for (const [key, { problem }] of this.#known)
            if (problem?.type === 'transient')
                this.#known.delete(key);
    }
    /** `collections` are those that the metadata came from. */
    fetchWanted(collections) {
        const bySource = (0,model_collections/* groupBy */.$z)(this.#wanted.values(), (object) => collections.find((collection) => collection.has(object)));
        this.#wanted.clear();
        return [...bySource].flatMap(([source, all]) => [...(0,model_collections/* groupBy */.$z)(all, model_object/* namespaceOf */.N6)].map(async ([namespace, objects]) => {
            const scope = { resource: coreResource(objects[0].kind), namespace, metadataOnly: false };
            if (source && objects.length > FEW)
                await this.#fetchTogether(scope, source, objects);
            const rest = objects.filter((object) => !this.#known.has(versionOf(object)));
            await Promise.all(rest.map((object) => this.#fetchOne(scope, object)));
        }));
    }
    async #fetchOne(scope, object) {
        const { name } = object.metadata;
        const body = await getOne(this.client, scope, name);
        const problem = body.problem ?? {
            type: 'transient',
            message: `${object.kind} ${name} was deleted while it was read`,
        };
        this.#known.set(versionOf(object), body.value ? { value: body.value } : { problem });
    }
    /** One list that names the strangers to leave out, pinned to the moment at which they were all known. */
    async #fetchTogether(scope, source, objects) {
        const selector = [...source.query.selector, ...covering(objects.map(({ metadata }) => metadata.labels ?? {}))];
        const wanted = new Set(objects.map(({ metadata }) => metadata.name));
        const strangers = source.items.filter(({ metadata: { namespace, name, labels } }) => namespace === scope.namespace && !wanted.has(name) && selects(selector, labels));
        if (strangers.length > MAX_EXCLUDED || !source.resourceVersion)
            return;
        const query = {
            labelSelector: formatSelector(selector),
            fieldSelector: strangers.map(({ metadata }) => `metadata.name!=${escapeField(metadata.name)}`).join(),
            // With a limit, this means "exactly that version" to servers of every age.
            resourceVersion: source.resourceVersion,
            limit: 250,
        };
        const listing = await listAll(this.client, scope, query);
        for (const body of listing.value?.items ?? [])
            this.#known.set(versionOf(body), { value: body });
    }
}

;// CONCATENATED MODULE: ./src/cluster/logs.ts




const MAX_BYTES = 1024 * 1024;
async function fetchLog(client, { pod, container, previous }, tailLines) {
    const namespace = (0,model_object/* namespaceOf */.N6)(pod);
    const { path } = requestFor('get', { resource: coreResource('Pod'), namespace, metadataOnly: false }, pod.metadata.name);
    const request = {
        path: `${path}/log`,
        query: { container, previous, tailLines, limitBytes: MAX_BYTES },
        access: { verb: 'get', group: '', resource: 'pods/log', namespace },
        accept: '*/*',
        // A node that does not answer must not hold up the verdict.
        patience: [2 * duration/* SECOND */.Z2, 2 * duration/* SECOND */.Z2],
    };
    const log = await client.read(request, (text) => text);
    if (log.problem)
        return log;
    // The kubelet answers 200 with this when the container has been collected.
    if (log.value.startsWith('unable to retrieve container logs')) {
        return { problem: { type: 'transient', message: 'the node no longer has it' } };
    }
    // A line that the limit cut could end in part of a secret, which redaction would not know.
    return Buffer.byteLength(log.value) < MAX_BYTES ? log : { value: log.value.slice(0, log.value.lastIndexOf('\n') + 1) };
}

;// CONCATENATED MODULE: ./src/cluster/collection.ts





const keyOf = (object) => `${(0,model_object/* namespaceOf */.N6)(object)}/${object.metadata.name}`;
/** The answer to one query: loaded by a list, and kept current between loads by a watch. */
class Collection {
    client;
    scope;
    query;
    listener;
    problem = NOT_YET.problem;
    /** Whether the latest assessment read it. */
    used = true;
    /** Whether that asked for more than objects which are there: for one that is not, or for a list. */
    searched = false;
    /** When a list or the watch last said something. */
    heardAt = 0;
    /** The moment that the contents show. */
    resourceVersion;
    #objects = new Map();
    /** The same array until the contents change, so that indexes over it can be remembered. */
    #items;
    #watch;
    #watchRefused = false;
    /** The latest load, while it is under way. */
    #loading;
    constructor(client, scope, query, listener) {
        this.client = client;
        this.scope = scope;
        this.query = query;
        this.listener = listener;
    }
    get items() {
        return (this.#items ??= [...this.#objects.values()]);
    }
    get watching() {
        return this.#watch !== undefined;
    }
    find(name) {
        return this.#objects.get(`${this.scope.namespace}/${name}`);
    }
    has(object) {
        return this.#objects.get(keyOf(object))?.metadata.uid === object.metadata.uid;
    }
    get loading() {
        return this.#loading !== undefined;
    }
    /** Of loads that overlap, only the last to start counts. */
    async load() {
        const loading = (this.#loading = this.#fetch());
        const listing = await loading;
        if (this.#loading !== loading)
            return;
        this.#loading = undefined;
        this.problem = listing.problem;
        this.heardAt = Date.now();
        if (listing.problem) {
            this.stop();
            return this.listener.failed(listing.problem);
        }
        const before = this.#objects;
        this.#objects = new Map(listing.value.items.map((object) => [keyOf(object), object]));
        this.#items = undefined;
        this.resourceVersion = listing.value.resourceVersion;
        const gone = [...before].filter(([key]) => !this.#objects.has(key)).map(([, object]) => object);
        gone.forEach((object) => this.listener.removed(object));
        const differs = (object) => before.get(keyOf(object))?.metadata.resourceVersion !== object.metadata.resourceVersion;
        // The watch is silent, behind or ahead. Either way the list is the truth, and a new watch takes up from it.
        if (gone.length || this.items.some(differs))
            this.stop();
    }
    /** Does nothing if a watch runs already. One that ends is not replaced before the next load. */
    watch() {
        const { resourceVersion } = this;
        if (this.#watch || this.#watchRefused || this.problem || !resourceVersion)
            return;
        const watch = (this.#watch = new AbortController());
        const request = {
            ...requestFor('watch', this.scope),
            query: { ...this.#selectors(), watch: true, resourceVersion },
        };
        const onLine = (line) => this.listener.heard(() => {
            if (this.#watch === watch)
                this.#apply((0,data/* parseJson */.qF)(line));
        });
        void this.client.stream(request, watch.signal, onLine).then((status) => {
            this.#watchRefused = status === 403 || status === 405;
            if (this.#watch !== watch)
                return;
            this.stop();
            this.resourceVersion = undefined;
        });
    }
    stop() {
        this.#watch?.abort();
        this.#watch = undefined;
    }
    async #fetch() {
        const { verb, name = '' } = this.query;
        if (verb === 'list')
            return listAll(this.client, this.scope, this.#selectors());
        return (0,model_snapshot/* mapReading */.P2)(await getOne(this.client, this.scope, name), (object) => ({ items: object ? [object] : [] }));
    }
    #selectors() {
        const { selector, name } = this.query;
        return { labelSelector: formatSelector(selector), fieldSelector: name && `metadata.name=${escapeField(name)}` };
    }
    #apply(event) {
        const object = (0,data/* dig */.rO)(event, 'object');
        // An error, such as 410 Gone, has no name and ends the stream.
        if (!hasName(object))
            return;
        if ((0,data/* dig */.rO)(event, 'type') === 'DELETED') {
            this.#objects.delete(keyOf(object));
            this.listener.removed(typed(object, this.scope.resource));
        }
        else {
            this.#objects.set(keyOf(object), typed(object, this.scope.resource));
        }
        this.resourceVersion = object.metadata.resourceVersion;
        this.#items = undefined;
        this.heardAt = Date.now();
    }
}

;// CONCATENATED MODULE: ./src/cluster/shelf.ts



/**
 * All that is known of one kind in one namespace. It notes the questions that it cannot answer, and then answers them
 * together with one list, narrowed by the labels that the wanted objects share.
 */
class Shelf {
    client;
    scope;
    listener;
    collections = [];
    #wantedNames = new Map();
    #wantedLists = [];
    constructor(client, scope, listener) {
        this.client = client;
        this.scope = scope;
        this.listener = listener;
    }
    get(name, hint) {
        let missedByHint = false;
        let refused;
        for (const collection of this.collections) {
            const { query, problem } = collection;
            if (query.name !== undefined && query.name !== name)
                continue;
            const object = problem ? undefined : collection.find(name);
            if (!object && !selects(query.selector, hint))
                continue;
            if (problem?.type === 'forbidden' && query.verb === 'list') {
                refused = collection;
            }
            else if (object || problem || !query.selector.length) {
                collection.used = true;
                collection.searched ||= !object;
                return problem ? { problem } : { value: object };
            }
            else {
                // Not among those with its labels, but it may have lost them: only a wider look proves that it is absent.
                missedByHint = true;
            }
        }
        if (refused)
            refused.used = true;
        this.#wantedNames.set(name, missedByHint ? {} : hint);
        return NOT_YET;
    }
    list(hint) {
        const collection = this.collections.find(({ query }) => query.name === undefined && selects(query.selector, hint));
        if (!collection) {
            this.#wantedLists.push(hint);
            return NOT_YET;
        }
        collection.used = collection.searched = true;
        return collection.problem ? { problem: collection.problem } : { value: collection.items };
    }
    /** Starts to fetch what was asked for and is not here. */
    fetchWanted() {
        const added = this.#plan().map((query) => new Collection(this.client, this.scope, query, this.listener));
        this.#wantedNames.clear();
        this.#wantedLists = [];
        this.collections.push(...added);
        return added.map((collection) => collection.load());
    }
    dropUnused() {
        for (const collection of this.collections)
            if (!collection.used)
                collection.stop();
        this.collections = this.collections.filter(({ used }) => used);
    }
    #plan() {
        const names = [...this.#wantedNames.keys()];
        const lists = this.#wantedLists;
        const byName = (verb) => names.map((name) => ({ selector: [], name, verb }));
        const byLabels = (hints) => (hints.length ? [{ selector: covering(hints), verb: 'list' }] : []);
        if (this.collections.some(({ problem }) => problem?.type === 'forbidden')) {
            return [...byName('get'), ...byLabels(lists)];
        }
        if (names.length === 1 && !lists.length)
            return byName('list');
        return byLabels([...this.#wantedNames.values(), ...lists]);
    }
}

;// CONCATENATED MODULE: ./src/cluster/live-snapshot.ts









const POLL = { unwatched: duration/* SECOND */.Z2, failures: 3 * duration/* SECOND */.Z2, watched: 5 * duration/* SECOND */.Z2, aside: 15 * duration/* SECOND */.Z2 };
const NOTHING = [];
/**
 * A snapshot that fills itself on demand. Pure code asks what it likes; what is not here yet reads as unknown and is
 * noted. `settle` fetches all that was noted at once and runs the code again, until nothing is missing.
 */
class LiveSnapshot {
    client;
    logLines;
    #onChange = () => undefined;
    /** News that waits while a look is taken. On a busy cluster it would raise new questions faster than they are answered. */
    #held;
    #discovery;
    #bodies;
    #shelves = new Map();
    #removed = new Map();
    #answers = new Map();
    #questions = new Map();
    #awaited = new Set();
    #retriedAt = Date.now();
    #listener = {
        heard: (apply) => {
            if (this.#held)
                return void this.#held.push(apply);
            apply();
            this.wake();
        },
        removed: (object) => {
            if (object.kind === 'Job')
                this.#removed.set((0,model_object/* refKey */.XF)((0,model_object/* refOf */.H8)(object)), object);
        },
        failed: ({ status }) => {
            // The kind may no longer be served.
            if (status === 404 || status === 503)
                this.#discovery.doubt();
        },
    };
    constructor(client, logLines) {
        this.client = client;
        this.logLines = logLines;
        this.#discovery = new Discovery(client);
        this.#bodies = new Bodies(client);
    }
    /** The result of `assess` on a snapshot that holds all that it asks for. What it no longer asks for is let go. */
    async settle(assess) {
        this.#held ??= [];
        this.#discovery.start();
        for (;;) {
            for (const collection of this.#collections())
                collection.used = collection.searched = false;
            const result = assess();
            const fetching = [
                ...this.#discovery.fetchWanted(),
                ...this.#bodies.fetchWanted(this.#collections()),
                ...[...this.#shelves.values()].flatMap((shelf) => shelf.fetchWanted()),
                ...[...this.#questions].map(async ([key, ask]) => this.#answers.set(key, await ask())),
            ];
            this.#questions.clear();
            if (!fetching.length) {
                for (const shelf of this.#shelves.values())
                    shelf.dropUnused();
                return result;
            }
            await Promise.all(fetching);
        }
    }
    /** Lets the watches' news in until the next look, and calls back once, as soon as there is any. */
    listen(onChange) {
        const held = this.#held ?? [];
        this.#held = undefined;
        this.#onChange = onChange;
        for (const apply of held)
            apply();
        if (held.length)
            this.wake();
    }
    wake() {
        const onChange = this.#onChange;
        this.#onChange = () => undefined;
        onChange();
    }
    /** Reads everything in use again, whatever the watches said. */
    refresh() {
        return this.#reload(this.#collections(), true);
    }
    /**
     * Watches what the wait hangs on: the `awaited` kinds, and whatever was searched. Objects that are there and fine
     * need no watch, since every answer is confirmed by a refresh.
     */
    follow(awaited) {
        this.#awaited = awaited;
        for (const collection of this.#collections())
            if (this.#isFollowed(collection))
                collection.watch();
    }
    /** Reads again, in the background, what has not been heard of for too long: proxies let watches go silent. */
    poll() {
        const now = Date.now();
        const intervalOf = (collection) => {
            if (!this.#isFollowed(collection) || collection.problem?.type === 'forbidden')
                return POLL.aside;
            return collection.watching ? POLL.watched : POLL.unwatched;
        };
        const due = this.#collections().filter((c) => !c.loading && now - c.heardAt >= intervalOf(c));
        void this.#reload(due, now - this.#retriedAt >= POLL.failures);
    }
    close() {
        for (const collection of this.#collections())
            collection.stop();
    }
    resource(kind) {
        return this.#discovery.resource(kind);
    }
    catalog() {
        return this.#discovery.catalog();
    }
    get(kind, namespace, name, hint = {}) {
        const shelf = this.#shelf(kind, namespace);
        return (shelf.value?.get(name, hint) ?? shelf);
    }
    list(kind, namespace, hint = {}) {
        const shelf = this.#shelf(kind, namespace);
        if (shelf.problem)
            return shelf;
        return (shelf.value?.list(hint) ?? { value: NOTHING });
    }
    body(object) {
        return this.#bodies.get(object);
    }
    lastSeen(ref) {
        return this.#removed.get((0,model_object/* refKey */.XF)(ref));
    }
    log(request) {
        const { pod, container, run } = request;
        return this.#once(`log ${pod.metadata.uid} ${container} ${run}`, () => fetchLog(this.client, request, this.logLines));
    }
    allowed(access) {
        return this.#once(JSON.stringify(access), () => reviewAccess(this.client, access));
    }
    #isFollowed({ searched, scope }) {
        return searched || this.#awaited.has(scope.resource.kind);
    }
    async #reload(collections, retry) {
        if (retry) {
            this.#retriedAt = Date.now();
            this.#bodies.forgetFailures();
            for (const [key, { problem }] of this.#answers)
                if (problem?.type === 'transient')
                    this.#answers.delete(key);
        }
        await Promise.all([retry && this.#discovery.refresh(), ...collections.map((collection) => collection.load())]);
    }
    #once(key, ask) {
        if (!this.#answers.has(key))
            this.#questions.set(key, ask);
        return (this.#answers.get(key) ?? NOT_YET);
    }
    #collections() {
        return [...this.#shelves.values()].flatMap((shelf) => shelf.collections);
    }
    /** None if the cluster does not serve the kind. */
    #shelf(kind, asked) {
        const { value: resource, problem } = this.resource(kind);
        if (!resource)
            return problem ? { problem } : { value: undefined };
        const namespace = resource.namespaced ? asked : '';
        const metadataOnly = kind.metadataOnly === true || (0,model_object/* sameKind */.Nc)(kind, kinds/* Secret */.zh);
        const key = `${resource.group}/${resource.version}/${resource.plural}/${namespace}/${metadataOnly}`;
        const shelf = this.#shelves.get(key) ?? new Shelf(this.client, { resource, namespace, metadataOnly }, this.#listener);
        this.#shelves.set(key, shelf);
        return { value: shelf };
    }
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __nccwpck_require__(7598);
;// CONCATENATED MODULE: ./src/helm/saved-inventory.ts
// Helm purges the only list of a release's objects when it uninstalls. Each step therefore leaves a copy in the
// runner's temporary folder, for a later step of the same job.





const VERSION = 1;
/** A convenience: where it cannot be read or written, teardown searches by labels and says so. */
class SavedInventories {
    #folder;
    constructor(temporaryFolder, server) {
        const cluster = (0,external_node_crypto_.createHash)('sha256').update(server.href).digest('hex').slice(0, 16);
        this.#folder = temporaryFolder && (0,external_node_path_.join)(temporaryFolder, 'helm-gate-inventories', cluster);
    }
    load() {
        const names = this.#inFolder((folder) => (0,external_node_fs_.readdirSync)(folder)) ?? [];
        return names.filter((name) => name.endsWith('.json')).flatMap((name) => this.#read(name) ?? []);
    }
    save(inventory) {
        if (!inventory.entries.length)
            return;
        const name = fileName(inventory);
        const earlier = this.#read(name);
        const text = JSON.stringify({
            version: VERSION,
            inventory: earlier ? mergeInventories(inventory, earlier) : inventory,
        });
        this.#inFolder((folder) => {
            (0,external_node_fs_.mkdirSync)(folder, { recursive: true });
            // Renamed into place, so that a step that is killed leaves no half of a file.
            const draft = (0,external_node_path_.join)(folder, `${name}.${process.pid}`);
            (0,external_node_fs_.writeFileSync)(draft, text);
            (0,external_node_fs_.renameSync)(draft, (0,external_node_path_.join)(folder, name));
        });
    }
    #read(name) {
        const file = (0,data/* parseJson */.qF)(this.#inFolder((folder) => (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, name), 'utf8')) ?? '');
        const inventory = (0,data/* dig */.rO)(file, 'inventory');
        const whole = (0,data/* textAt */.$6)(inventory, 'name') && ['entries', 'claims', 'uids'].every((list) => Array.isArray((0,data/* dig */.rO)(inventory, list)));
        return (0,data/* dig */.rO)(file, 'version') === VERSION && whole ? inventory : undefined;
    }
    #inFolder(use) {
        try {
            return this.#folder ? use(this.#folder) : undefined;
        }
        catch {
            return undefined;
        }
    }
}
const fileName = ({ namespace, name }) => `${namespace}.${encodeURIComponent(name)}.json`;

;// CONCATENATED MODULE: ./src/modes/rules.ts
/** Keeps the CEL library off the start-up path of every run that has no rules. */
async function loadRules(sources) {
    return sources && (await Promise.all(/* import() */[__nccwpck_require__.e(337), __nccwpck_require__.e(464)]).then(__nccwpck_require__.bind(__nccwpck_require__, 6464))).compileRules(sources);
}

;// CONCATENATED MODULE: ./src/modes/session.ts







/** How long the last look may take, once the time is up. */
const LAST_LOOK = 2.5 * duration/* SECOND */.Z2;
/** Long enough for an API server to restart. */
const CONNECT_WITHIN = 10 * duration/* SECOND */.Z2;
/** setTimeout overflows beyond this. */
const LONGEST_TIMER = 2 ** 31 - 1;
async function openSession(options, host) {
    const rules = await loadRules(options.rules);
    const target = resolveTarget(options.kubeconfig, options.context, host.env);
    const namespace = options.namespace ?? target.namespace;
    const releases = options.release.map((id) => ({ name: id.name, namespace: id.namespace ?? namespace }));
    const home = options.namespace ?? releases[0]?.namespace ?? namespace;
    const selection = {
        ...options,
        rules,
        releases,
        namespace: home,
        context: target.context,
        driver: driverOf(options, host.env),
    };
    const [expiry, cutOff] = [new AbortController(), new AbortController()];
    const deadline = host.startedAt + options.timeout;
    const timers = [setTimeout(expire, Math.min(deadline - Date.now(), LONGEST_TIMER))];
    function expire() {
        expiry.abort();
        timers.push(setTimeout(() => cutOff.abort(), LAST_LOOK));
    }
    if (host.cancelled.aborted)
        expire();
    host.cancelled.addEventListener('abort', expire);
    const connectWithin = options.failFast ? Math.min(CONNECT_WITHIN, options.timeout) : options.timeout;
    const client = new Client(target, { env: host.env, signal: cutOff.signal, connectWithin });
    const snapshot = new LiveSnapshot(client, options.logLines);
    const close = async () => {
        timers.forEach(clearTimeout);
        host.cancelled.removeEventListener('abort', expire);
        snapshot.close();
        cutOff.abort();
        await client.transport.close();
    };
    const inventories = new SavedInventories(host.env.RUNNER_TEMP, target.server);
    return { host, client, snapshot, selection, inventories, deadline, expired: expiry.signal, close };
}
function driverOf({ manifest }, { HELM_DRIVER = '' }) {
    const driver = HELM_DRIVER.toLowerCase();
    if (!manifest && ['sql', 'memory'].includes(driver)) {
        throw new errors/* UserError */.yo(`HELM_DRIVER is ${driver}, so the release record is not in the cluster: save "helm get manifest" to a file, and set the input manifest`);
    }
    return driver.startsWith('configmap') ? 'configmap' : 'secret';
}

;// CONCATENATED MODULE: ./src/modes/run.ts





const MODES = {
    'install-wait': installWait,
    'delete-wait': deleteWait,
    verify: verify,
};
/** Reads the options and runs their mode. Whatever happens, the result is a report. */
async function run(readOptions, host) {
    let options;
    let session;
    let assessment;
    try {
        options = readOptions();
        session = await openSession(options, host);
        assessment = await MODES[options.mode](session, options);
    }
    catch (error) {
        assessment = errorAssessment((0,errors/* explain */.WE)(error));
    }
    finally {
        await session?.close();
    }
    const { startedAt, cancelled } = host;
    const facts = {
        mode: options?.mode ?? '',
        context: session?.selection.context ?? '',
        startedAt,
        endedAt: Date.now(),
        cancelled: cancelled.aborted,
    };
    return { report: buildReport(assessment, facts), options };
}


/***/ }),

/***/ 1683:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  T: () => (/* binding */ readOptions)
});

// UNUSED EXPORTS: readInput

// EXTERNAL MODULE: ./src/text/glob.ts
var glob = __nccwpck_require__(6449);
// EXTERNAL MODULE: ./src/text/errors.ts
var errors = __nccwpck_require__(108);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(3024);
// EXTERNAL MODULE: ./src/model/data.ts
var data = __nccwpck_require__(6681);
// EXTERNAL MODULE: ./src/model/object.ts
var object = __nccwpck_require__(7278);
// EXTERNAL MODULE: ./src/text/yaml.ts
var yaml = __nccwpck_require__(9816);
;// CONCATENATED MODULE: ./src/health/custom/rule-source.ts




/** In the order in which Flux evaluates them. */
const EXPRESSIONS = ['inProgress', 'failed', 'current'];
/** Takes the list, one rule, or whatever part of a Kustomization around them was pasted along. */
function parseRules(text, source) {
    const entries = (0,yaml/* parseYaml */.h)(text, source).flatMap(({ value }) => [(0,data/* dig */.rO)(value, 'spec', 'healthCheckExprs') ?? (0,data/* dig */.rO)(value, 'healthCheckExprs') ?? value].flat());
    if (!entries.length)
        throw new errors/* UserError */.yo(`${source} holds no rules`);
    const rules = entries.map((entry, index) => toRule(entry, `rule ${index + 1}`));
    const twice = rules.find((rule, index) => rules.findIndex(({ kind }) => kind.toLowerCase() === rule.kind.toLowerCase()) < index);
    if (twice)
        throw new errors/* UserError */.yo(`there are two rules for ${twice.kind}`);
    return rules;
}
function toRule(entry, name) {
    const [apiVersion, kind] = [(0,data/* textAt */.$6)(entry, 'apiVersion'), (0,data/* textAt */.$6)(entry, 'kind')];
    if (!(0,data/* isFields */.Ce)(entry) || !apiVersion || !kind)
        throw new errors/* UserError */.yo(`${name} needs apiVersion, kind and current`);
    if (!/^[a-z][a-z\d-]*$/i.test(kind))
        throw new errors/* UserError */.yo(`${name}: ${JSON.stringify(kind)} is not the name of a kind`);
    const stray = Object.keys(entry).find((key) => !['apiVersion', 'kind', ...EXPRESSIONS].includes(key));
    if (stray) {
        throw new errors/* UserError */.yo(`${name} (${kind}) has the field ${stray}, and takes only apiVersion, kind, ${EXPRESSIONS.join(', ')}`);
    }
    const expressions = EXPRESSIONS.flatMap((key) => {
        const value = entry[key] ?? '';
        if (typeof value !== 'string' && typeof value !== 'boolean') {
            throw new errors/* UserError */.yo(`${name} (${kind}): ${key} must be an expression; put it in quotes`);
        }
        return value === '' ? [] : { name: key, text: String(value).trim() };
    });
    if (expressions.at(-1)?.name !== 'current')
        throw new errors/* UserError */.yo(`${name} (${kind}) needs current`);
    return { kind: (0,object/* kindKey */._V)((0,object/* kindOf */.I)({ apiVersion, kind })), expressions };
}

// EXTERNAL MODULE: ./src/helm/manifest.ts
var manifest = __nccwpck_require__(9471);
// EXTERNAL MODULE: ./src/text/encoding.ts
var encoding = __nccwpck_require__(8922);
// EXTERNAL MODULE: ./src/text/words.ts
var words = __nccwpck_require__(1670);
;// CONCATENATED MODULE: ./src/options/files.ts






const REASONS = new Map([
    ['ENOENT', 'does not exist'],
    ['ENAMETOOLONG', 'does not exist'],
    ['EISDIR', 'is a folder'],
    ['EACCES', 'may not be read'],
]);
function readTextFile(path) {
    // Several lines are a file's contents in place of its path, and may hold secrets.
    if (path.includes('\n'))
        throw new errors/* UserError */.yo("takes a file's path, not its contents");
    try {
        const bytes = (0,external_node_fs_.statSync)(path).size <= manifest/* MAX_BYTES */.zx ? (0,external_node_fs_.readFileSync)(path) : undefined;
        if (bytes && bytes.length <= manifest/* MAX_BYTES */.zx)
            return (0,encoding/* decodeText */.g7)(bytes);
    }
    catch (error) {
        throw new errors/* UserError */.yo(`${(0,words/* clip */.$Q)(path, 200)} ${REASONS.get((0,errors/* codeOf */.$N)(error) ?? '') ?? `cannot be read (${(0,errors/* codeOf */.$N)(error)})`}`);
    }
    throw new errors/* UserError */.yo(`${path} is larger than the limit of ${manifest/* MAX_BYTES */.zx / 2 ** 20} MiB`);
}
const manifestFile = (path) => {
    const objects = (0,manifest/* parseManifest */.Ng)(readTextFile(path), path);
    // A failed `helm template > file` leaves exactly this, and a gate on nothing would pass.
    if (!objects.length)
        throw new errors/* UserError */.yo(`${path} holds no objects`);
    return objects;
};
const rulesOrFile = (value) => /\n|:\s|^[[{]/.test(value) ? parseRules(value, 'the text') : parseRules(readTextFile(value), value);
const folder = (path) => {
    if ((0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.isDirectory())
        return path;
    throw new errors/* UserError */.yo(`${(0,words/* clip */.$Q)(path, 200)} is not a folder`);
};

// EXTERNAL MODULE: ./src/helm/expectation.ts
var expectation = __nccwpck_require__(1458);
// EXTERNAL MODULE: ./src/text/duration.ts
var duration = __nccwpck_require__(9495);
;// CONCATENATED MODULE: ./src/options/values.ts
// Parsers for the kinds of value that inputs take. Each throws what it expected; the caller adds the input's name.




function refuse(text, expected) {
    throw new errors/* UserError */.yo(`takes ${expected}, not ${JSON.stringify((0,words/* clip */.$Q)(text, 80))}`);
}
const values_text = (value) => value;
const values_duration = (value) => (0,duration/* parseDuration */.E9)(value) ?? refuse(value, 'a duration such as 90s, 5m, 1h30m or 3d');
const durationOrAuto = (value) => value.toLowerCase() === 'auto' ? 'auto' : ((0,duration/* parseDuration */.E9)(value) ?? refuse(value, 'auto, or a duration such as 30s'));
const oneOf = (...choices) => (value) => choices.find((choice) => choice === value.toLowerCase()) ??
    refuse(value, `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`);
const flag = (value) => oneOf('true', 'false')(value) === 'true';
const upTo = (most) => (value) => /^\d+$/.test(value) && Number(value) <= most ? Number(value) : refuse(value, `a whole number from 0 to ${most}`);
const listOf = (item) => (value) => value
    .split(/[,\r\n]/)
    .map((entry) => entry.trim())
    .filter(Boolean)
    .map(item);
const segments = (value) => value.split('/').map((part) => part.trim());
const NAMESPACE = /^[a-z\d*]([a-z\d*-]{0,61}[a-z\d*])?$/;
const RELEASE_NAME = /^[a-z\d*]([a-z\d*.-]{0,61}[a-z\d*])?$/;
const namespaceName = (value) => NAMESPACE.test(value) ? value : refuse(value, "a namespace's name: lower-case letters, digits and dashes");
const releaseName = (value) => {
    const [name = '', namespace, ...extra] = segments(value).reverse();
    const valid = RELEASE_NAME.test(name) && (namespace === undefined || NAMESPACE.test(namespace)) && !extra.length;
    return valid
        ? { namespace, name }
        : refuse(value, 'name or namespace/name, in lower-case letters, digits, dashes, dots and *');
};
function toPattern(value) {
    const [, object = '', field] = /^([^#]*)(?:#(.*))?$/s.exec(value) ?? [];
    const [name = '', kind = '', namespace, ...extra] = segments(object).reverse();
    const valid = /^\S+$/.test(name) && /^[\w*.-]+$/.test(kind) && (namespace === undefined || NAMESPACE.test(namespace));
    return valid && !extra.length && field?.trim() !== '' ? { namespace, kind, name, field: field?.trim() } : undefined;
}
const objectPattern = (value) => toPattern(value) ?? refuse(value, 'Kind/name or namespace/Kind/name, with * as a wildcard');
const objectName = (value) => (/[*#]/.test(value) ? undefined : toPattern(value)) ??
    refuse(value, 'Kind/name or namespace/Kind/name, without wildcards');
const values_expectation = (entry) => {
    const [, name = '', value = ''] = /^([^=]*)=(.*)$/s.exec(entry)?.map((part) => part.trim()) ?? [];
    const key = expectation/* EXPECTABLE */.c.find((candidate) => candidate === name.toLowerCase());
    if (!key || !value)
        return refuse(entry, 'revision=N, chart-version=V, app-version=V or image=NAME');
    if (key !== 'revision')
        return { key, value };
    return /^0*[1-9]\d{0,8}$/.test(value)
        ? { key, value: String(Number(value)) }
        : refuse(entry, 'a revision that is a number from 1 up');
};

;// CONCATENATED MODULE: ./src/options/inputs.ts
// The one definition of the inputs. action.yml, the reference in docs/ and the command's flags all follow from it.


const MODES = ['install-wait', 'delete-wait', 'verify'];
/** By the camel-case form of the input's name. */
const INPUTS = {
    release: {
        description: 'One or more releases, as name or namespace/name, with * as a wildcard. All are judged together under one timeout.',
        parse: listOf(releaseName),
        default: '',
    },
    mode: {
        description: 'install-wait: is what I just deployed up? delete-wait: is all of it gone? verify: is it sound right now?',
        parse: oneOf(...MODES),
        default: 'install-wait',
        actionOnly: true,
    },
    namespace: {
        description: "Where the release record is. Objects may be anywhere. Default: the context's namespace, else default.",
        parse: namespaceName,
    },
    timeout: { description: 'For the whole step.', parse: values_duration, default: '5m' },
    kubeconfig: {
        description: "A path, or the file's text, plain or base64. Default: as kubectl, and last the pod's own service account.",
        parse: values_text,
    },
    context: { description: "The kubeconfig's context to use. Default: its current one.", parse: values_text },
    manifest: {
        description: 'A rendered manifest file in place of the release record: for Helm 2, the SQL driver or helm template pipelines.',
        parse: manifestFile,
    },
    expect: {
        description: 'Any of revision=N, chart-version=V, app-version=V and image=NAME. Until the newest revision matches, it is not the one asked about.',
        parse: listOf(values_expectation),
        default: '',
    },
    allowRollback: {
        description: 'Accept a newest revision that is a rollback from a failed one.',
        parse: flag,
        default: 'false',
    },
    ignore: {
        description: 'Objects that are reported but never gate, as Kind/name or namespace/Kind/name, with * as a wildcard. Kind/name#field ignores only the drift of that field.',
        parse: listOf(objectPattern),
        default: '',
    },
    waitFor: {
        description: 'More objects that must exist and be ready (or, in delete-wait, be gone), as Kind/name or namespace/Kind/name: what an operator creates.',
        parse: listOf(objectName),
        default: '',
    },
    rules: {
        description: "Readiness rules in the form of Flux's healthCheckExprs (CEL), inline or as a file's path.",
        parse: rulesOrFile,
    },
    failFast: {
        description: 'false waits out the timeout on anything that could still recover.',
        parse: flag,
        default: 'true',
    },
    grace: {
        description: 'How long a blocked state (a missing image, Secret, ServiceAccount, object or release) may last.',
        parse: values_duration,
        default: '30s',
    },
    stableFor: {
        description: 'How long everything must stay ready. auto: only containers without a readiness probe, until they have run for 5 s.',
        parse: durationOrAuto,
        default: 'auto',
    },
    logLines: {
        description: "How many lines of a failing container's log to show. 0 keeps logs out.",
        parse: upTo(1000),
        default: '20',
    },
    chartPath: {
        description: "The chart's folder, for annotations on its templates. Default: found in the workspace by its name.",
        parse: folder,
        actionOnly: true,
    },
    comment: {
        description: 'Keep one pull request comment up to date with the report.',
        parse: flag,
        default: 'false',
        actionOnly: true,
    },
    githubToken: { description: "The token for the comment. Default: the job's.", parse: values_text, actionOnly: true },
    uninstall: {
        description: 'delete-wait: take the inventory, run helm uninstall, then wait.',
        parse: flag,
        default: 'false',
    },
    leftovers: {
        description: 'delete-wait: report, fail on or delete what Helm leaves behind, such as hooks and claims. Takes report, fail or delete.',
        parse: oneOf('report', 'fail', 'delete'),
        default: 'report',
    },
    deleteNamespace: {
        description: "delete-wait: then delete the release's namespace, and wait for it.",
        parse: flag,
        default: 'false',
    },
    olderThan: {
        description: 'delete-wait: only releases that were last deployed at least this long ago.',
        parse: values_duration,
    },
    teardown: {
        description: 'install-wait: at the end of the job, whatever its result, run delete-wait with uninstall.',
        parse: flag,
        default: 'false',
        actionOnly: true,
    },
    dryRun: { description: 'Say what would be written, and write nothing.', parse: flag, default: 'false' },
    drift: {
        description: 'verify: what to do when a live object is not as the chart wrote it. Takes off, warn or fail.',
        parse: oneOf('off', 'warn', 'fail'),
        default: 'warn',
    },
    audit: {
        description: 'verify: what to do about selectors that match nothing, overlap or hold a version. Takes off, warn or fail.',
        parse: oneOf('off', 'warn', 'fail'),
        default: 'warn',
    },
    nextManifest: {
        description: 'verify: a file with the next version, rendered by helm template. Fails if upgrading to it would be refused.',
        parse: manifestFile,
    },
    repair: {
        description: 'install-wait and verify: settle a release that has been pending for longer than stale-after, which unlocks Helm.',
        parse: flag,
        default: 'false',
    },
    staleAfter: {
        description: 'How long a release may be pending before it counts as stuck.',
        parse: values_duration,
        default: '15m',
    },
};
const inputName = (key) => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
const inputEntries = () => Object.entries(INPUTS);
const OUTPUTS = {
    result: 'pass, fail, timeout or error (bad input, no access). All but pass fail the step.',
    reason: 'The headline, one line.',
    revision: 'The revision that was judged, if there is one release.',
    'not-ready': 'A JSON list of {release, kind, namespace, name, state, reason}: what kept it from passing.',
    'report-file': 'The path of the whole report, as JSON.',
};

;// CONCATENATED MODULE: ./src/options/read.ts



/** Text to typed options. `lookUp` gives an input's text by its name, or nothing. */
function readOptions(lookUp) {
    const entries = inputEntries().map(([key, input]) => [key, readInput(inputName(key), input, lookUp(inputName(key)))]);
    const options = Object.fromEntries(entries);
    const conflict = conflictIn(options);
    if (conflict)
        throw new errors/* UserError */.yo(conflict);
    return options;
}
function readInput(name, input, given) {
    // Leading spaces are kept on several lines: they may be YAML's indentation.
    const text = given?.trim() ? (given.trim().includes('\n') ? given : given.trim()) : input.default;
    try {
        return text === undefined ? undefined : input.parse(text);
    }
    catch (error) {
        if (!(error instanceof errors/* UserError */.yo))
            throw error;
        throw new errors/* UserError */.yo(`Input ${name}${error.message.startsWith('takes ') ? '' : ':'} ${error.message}`);
    }
}
function conflictIn(options) {
    const { release, manifest, expect } = options;
    const several = release.length > 1 || release.some(({ name, namespace = options.namespace ?? '' }) => (0,glob/* isGlob */.f)(name + namespace));
    if (!release.length)
        return 'Input release is required: the name of a Helm release';
    if (manifest && several)
        return 'Input manifest stands for one release, but release names several';
    if (options.nextManifest && several)
        return 'Input next-manifest is for one release, but release names several';
    if (manifest && expect.some(({ key }) => key !== 'image')) {
        return 'Input expect can only check image with manifest, which has no revision or chart';
    }
    if (manifest && options.olderThan !== undefined) {
        return 'Input older-than needs a release record, which manifest takes the place of';
    }
    return misplacedInput(options) ?? recklessPattern(options);
}
/** Quietly ignoring one of these would be a green step that did not do what it was asked. */
function misplacedInput({ mode, teardown, uninstall, leftovers, deleteNamespace, olderThan, nextManifest, }) {
    const needs = [
        ['teardown', teardown, 'install-wait'],
        ['uninstall', uninstall, 'delete-wait', teardown],
        ['leftovers', leftovers !== 'report', 'delete-wait', teardown],
        ['delete-namespace', deleteNamespace, 'delete-wait', teardown],
        ['older-than', olderThan !== undefined, 'delete-wait'],
        ['next-manifest', nextManifest !== undefined, 'verify'],
    ];
    const misplaced = needs.find(([, given, needed, alsoFine]) => given && mode !== needed && !alsoFine);
    return misplaced && `Input ${misplaced[0]} works only in mode ${misplaced[2]}, and the mode is ${mode}`;
}
function recklessPattern({ release, namespace: home = '', teardown, uninstall, leftovers, deleteNamespace, }) {
    if (!teardown && !uninstall && leftovers !== 'delete' && !deleteNamespace)
        return undefined;
    const onlyWildcards = (pattern) => /^\*+$/.test(pattern);
    // `pr-*/*` does say which releases it means.
    const reckless = release.find(({ namespace = home, name }) => onlyWildcards(name) && (!(0,glob/* isGlob */.f)(namespace) || onlyWildcards(namespace)));
    return (reckless &&
        `Input release is refused for deleting: ${reckless.name} is only wildcards, so it matches every release. Give part of a name, as in pr-*`);
}


/***/ }),

/***/ 582:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Vz: () => (/* binding */ RANK),
/* harmony export */   eh: () => (/* binding */ summarize),
/* harmony export */   iE: () => (/* binding */ isBlind)
/* harmony export */ });
const RANK = { access: 0, release: 1, cause: 10, audit: 30, note: 40 };
/** Whether something could not be read. */
const isBlind = ({ findings }) => findings.some(({ rank }) => rank === RANK.access);
function summarize({ name, namespace, record }) {
    if (!record)
        return { name, namespace, status: 'from a manifest file' };
    const { revision, status, chart } = record;
    return {
        name,
        namespace,
        revision,
        status,
        chart: chart.name,
        chartVersion: chart.version,
        appVersion: chart.appVersion,
    };
}


/***/ }),

/***/ 4031:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   BP: () => (/* binding */ logLine),
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   DV: () => (/* binding */ codeBlock),
/* harmony export */   Hn: () => (/* binding */ cell)
/* harmony export */ });
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1670);
/* harmony import */ var _text_redact_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3326);
// Text from a cluster stays text.


/** Markup, HTML and maths, and what GitHub turns into a mention, a reference, a link or an emoji. */
const ACTIVE = /[\\`*~<>[\]&@#$]|(?<![a-z\d])_|_(?![a-z\d])|:\/\/|www\.|(?<![\w:]):[\w+-]+:|\bgh-\d/i;
const fenceFor = (text, least) => '`'.repeat((text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length + 1), least));
function codeSpan(text) {
    const fence = fenceFor(text, 1);
    const padding = fence.length > 1 ? ' ' : '';
    return fence + padding + text + padding + fence;
}
/** One line of prose. A word that Markdown could act on becomes code, where nothing is acted on. */
const prose = (text) => (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_text_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(text)).replace(/\S+/g, (word, at) => 
// At the start of a line, these would begin a list, a rule or a table.
ACTIVE.test(word) || (at === 0 && /^([-+=|]|\d+[.)]$)/.test(word)) ? codeSpan(word) : word);
/** Parsers disagree on whether a backslash before an escaped pipe undoes it, so the two are kept apart. */
const cell = (text) => prose(text).replace(/(\\?)\|/g, (_, backslash) => (backslash ? '\\ \\|' : '\\|'));
function codeBlock(text, language = 'text') {
    const body = (0,_text_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(text);
    const fence = fenceFor(body, 3);
    return `${fence}${language}\n${body}\n${fence}`;
}
/** A runner takes a line that starts with `::`, or holds `##[` anywhere, as a command. Azure Pipelines has `##vso[`. */
const logLine = (line) => (0,_text_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(line)
    .replaceAll('\n', ' ')
    .replace(/^(\s*):(?=:)/, '$1: ')
    .replace(/##(?=\w*\[)/g, '## ');


/***/ }),

/***/ 3871:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  G: () => (/* binding */ renderMarkdown)
});

// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __nccwpck_require__(6644);
// EXTERNAL MODULE: ./src/text/words.ts
var words = __nccwpck_require__(1670);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __nccwpck_require__(4031);
// EXTERNAL MODULE: ./src/report/outline.ts
var outline = __nccwpck_require__(2596);
// EXTERNAL MODULE: ./src/report/report.ts
var report = __nccwpck_require__(8850);
// EXTERNAL MODULE: ./src/text/duration.ts
var duration = __nccwpck_require__(9495);
;// CONCATENATED MODULE: ./src/report/timeline.ts


const MAX_BARS = 25;
/** A Mermaid chart of how long each workload took. Of many, the slowest. */
function timelineOf({ objects }) {
    const timed = objects.flatMap(({ seconds, ...object }) => (seconds === undefined ? [] : [{ ...object, seconds }]));
    if (!timed.length)
        return undefined;
    const slowest = timed.sort((a, b) => a.seconds - b.seconds).slice(-MAX_BARS);
    const longest = slowest.at(-1)?.seconds ?? 0;
    const clock = (seconds) => new Date(seconds * duration/* SECOND */.Z2).toISOString().slice(11, 19);
    const bars = slowest.map(({ kind, name, state, seconds }) => {
        const done = state === 'ready';
        // Mermaid has no escaping, and a line that starts with one of its keywords is not a task.
        const label = `${kind} ${name}`.replace(/[^\w .-]/g, '-');
        return `  ${done ? '✓' : '✗'} ${label} (${(0,duration/* formatDuration */.a3)(seconds * duration/* SECOND */.Z2)}) :${done ? 'active' : 'crit'}, 00:00:00, ${clock(Math.max(seconds, 1))}`;
    });
    const title = `Time until ready${timed.length > MAX_BARS ? `, the slowest ${MAX_BARS} of ${timed.length}` : ''}`;
    const ticks = longest <= 10 ? ['  tickInterval 1second'] : [];
    return (0,report_escape/* codeBlock */.DV)([
        'gantt',
        `  title ${title}`,
        '  dateFormat HH:mm:ss',
        '  axisFormat %M:%S',
        '  todayMarker off',
        ...ticks,
        ...bars,
    ].join('\n'), 'mermaid');
}

;// CONCATENATED MODULE: ./src/report/markdown.ts






const RESULT_ICONS = { pass: '✅', fail: '❌', timeout: '❌', error: '❌' };
const LEVEL_ICONS = { error: '❌', warning: '⚠️', notice: 'ℹ️' };
/** Ever less detail, until it fits. */
const ROOMS = [
    { findings: 50, logLines: 1000, objects: 1000 },
    { findings: 20, logLines: 50, objects: 200 },
    { findings: 10, logLines: 20, objects: 50 },
    { findings: 3, logLines: 10, objects: 0 },
    { findings: 0, logLines: 0, objects: 0 },
];
function renderMarkdown(report, maxBytes, notes = []) {
    let text = '';
    for (const room of ROOMS) {
        text = render(report, room, notes);
        if (Buffer.byteLength(text) <= maxBytes)
            break;
    }
    return text;
}
function render(report, room, notes) {
    const entries = (0,outline/* entriesOf */.M)(report);
    const shown = entries.slice(0, room.findings);
    const blocks = (chosen) => chosen.flatMap((entry) => findingBlocks(entry, report, room));
    const allNotices = shown.filter(({ finding }) => finding.level === 'notice');
    // Beside a failure, or in numbers, they would bury what matters.
    const notices = report.result !== 'pass' || allNotices.length > 3 ? allNotices : [];
    const timeline = timelineOf(report);
    const sections = [
        `### ${RESULT_ICONS[report.result]} ${(0,report_escape/* prose */.CS)((0,words/* clip */.$Q)(report.reason, 260))}`,
        `<sub>${(0,report_escape/* prose */.CS)((0,outline/* bylineOf */.z)(report))}</sub>`,
        ...blocks(shown.filter((entry) => !notices.includes(entry))),
        ...(notices.length ? collapsed((0,words/* count */.U9)(notices.length, 'note'), blocks(notices)) : []),
        ...objectTable(report, room),
        ...(timeline ? collapsed('Timeline', [timeline]) : []),
        ...leftOut(entries.length - shown.length, 'finding'),
        ...notes.map(report_escape/* prose */.CS),
    ];
    return `${sections.join('\n\n')}\n`;
}
function findingBlocks({ finding, title }, { reason }, room) {
    const { level, details = [], log, fix, snippet } = finding;
    const saidInHeadline = reason.length <= 260 && reason.endsWith(title);
    return [
        !saidInHeadline && `${LEVEL_ICONS[level]} ${level === 'error' ? `**${(0,report_escape/* prose */.CS)(title)}**` : (0,report_escape/* prose */.CS)(title)}`,
        details.map((detail) => `- ${(0,report_escape/* prose */.CS)(detail)}`).join('\n'),
        log && (0,report_escape/* codeBlock */.DV)(log.slice(-room.logLines).join('\n')),
        fix && `**Fix:** ${(0,report_escape/* prose */.CS)(fix)}`,
        snippet && (0,report_escape/* codeBlock */.DV)(snippet, /^(kubectl|helm) /.test(snippet) ? 'sh' : 'yaml'),
    ].filter((block) => Boolean(block));
}
function objectTable({ objects, releases }, room) {
    if (!objects.length)
        return [];
    const sorted = objects.toSorted((a, b) => Number(b.blocking) - Number(a.blocking));
    const several = releases.length > 1;
    const row = (cells) => `| ${cells.slice(several ? 0 : 1).join(' | ')} |`;
    const rows = sorted
        .slice(0, room.objects)
        .map((object) => row([
        object.release,
        (0,report/* labelOf */.Wy)(object, releases),
        object.blocking ? `❌\u00a0${object.state}` : object.state,
        (0,words/* clip */.$Q)(object.reason, 300),
    ].map(report_escape/* cell */.Hn)));
    const table = [row(['Release', 'Object', 'State', 'Why']), row(['---', '---', '---', '---']), ...rows].join('\n');
    const states = [...(0,collections/* groupBy */.$z)(sorted, ({ state }) => state)].map(([state, group]) => `${group.length} ${state}`);
    return collapsed(`${(0,words/* count */.U9)(objects.length, 'object')}: ${states.join(', ')}`, [
        ...(rows.length ? [table] : []),
        ...leftOut(objects.length - rows.length, 'object'),
    ]);
}
const collapsed = (summary, blocks) => [
    `<details><summary>${summary}</summary>`,
    ...blocks,
    '</details>',
];
const leftOut = (n, noun) => n ? [`${(0,words/* count */.U9)(n, `more ${noun}`)} did not fit here. The report file has all.`] : [];


/***/ }),

/***/ 2596:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ entriesOf),
/* harmony export */   z: () => (/* binding */ bylineOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(6644);
/* harmony import */ var _text_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9495);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(1670);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(8850);
// What the Markdown and the text forms have in common.




/** Objects with the very same finding share an entry. */
function entriesOf({ findings, releases }) {
    return [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(findings, ({ level, message, snippet }) => `${level} ${message} ${snippet}`).values()].map((group) => ({
        finding: group[0],
        title: (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .chain */ .cy)((0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .some */ .zN)((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(group.map((finding) => (0,_report_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(finding, releases))), 2), group[0].message),
    }));
}
/** Which release, which revision and chart, and how long it took. */
function bylineOf({ mode, releases, seconds }) {
    return [mode, (0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .some */ .zN)(releases.map(describeRelease), 5), (0,_text_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(seconds * _text_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2)].filter(Boolean).join(' · ');
}
function describeRelease({ namespace, name, revision, chart, chartVersion }) {
    const facts = [revision && `revision ${revision}`, chart && `chart ${chart} ${chartVersion ?? ''}`].filter(Boolean);
    return `${namespace}/${name}${facts.length ? ` (${facts.join(', ')})` : ''}`;
}


/***/ }),

/***/ 8991:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ progressOf),
/* harmony export */   q: () => (/* binding */ ProgressLog)
/* harmony export */ });
/* harmony import */ var _text_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9495);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(1670);
/* harmony import */ var _assessment_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(582);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(4031);
/* harmony import */ var _text_redact_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(3326);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(8850);






function progressOf({ objects, findings, releases, secrets }, elapsed) {
    const redactor = (0,_text_redact_js__WEBPACK_IMPORTED_MODULE_3__/* .createRedactor */ .lY)(secrets);
    const trouble = findings.find(({ rank }) => rank === _assessment_js__WEBPACK_IMPORTED_MODULE_1__/* .RANK */ .Vz.access);
    const awaited = [
        ...(trouble ? [{ key: 'cluster', label: 'Cluster', reason: trouble.message }] : []),
        ...objects
            .filter(({ blocking, state }) => blocking && state !== 'unknown')
            .map((object) => ({ key: (0,_report_js__WEBPACK_IMPORTED_MODULE_4__/* .subjectKey */ .ow)(object), label: (0,_report_js__WEBPACK_IMPORTED_MODULE_4__/* .labelOf */ .Wy)(object, releases), reason: object.reason })),
    ];
    return {
        elapsed,
        pending: awaited.map((entry) => ({ ...entry, reason: (0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)(redactor(entry.reason)) })),
        settled: new Map(objects.filter(({ blocking }) => !blocking).map((object) => [(0,_report_js__WEBPACK_IMPORTED_MODULE_4__/* .subjectKey */ .ow)(object), object.state])),
    };
}
const REMINDER = 15 * _text_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2;
const MAX_LINES = 10;
/** Turns a series of looks into log lines: what changed, and now and then what is still awaited. */
class ProgressLog {
    #known = new Map();
    #remindedAt = 0;
    lines({ elapsed, pending, settled }) {
        const before = this.#known;
        // An age that merely counts up is no change.
        this.#known = new Map(pending.map(({ key, label, reason }) => [key, { label, gist: reason.replace(/\b(\d[\d.]*[smhd])+\b/g, '') }]));
        const changes = [
            ...[...before].filter(([key]) => settled.has(key)).map(([key, { label }]) => `${label}: ${settled.get(key)}`),
            ...pending
                .filter(({ key }) => before.get(key)?.gist !== this.#known.get(key)?.gist)
                .map(({ label, reason }) => `${label}: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)(reason, 300)}`),
        ];
        const lines = changes.length > MAX_LINES
            ? [...changes.slice(0, MAX_LINES), `and ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(changes.length - MAX_LINES, 'more change')}`]
            : changes;
        if (pending.length && elapsed - this.#remindedAt >= REMINDER) {
            this.#remindedAt = elapsed;
            lines.push(`Still waiting for ${pending.length} of ${pending.length + settled.size}: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .some */ .zN)(pending.map(({ label }) => label), 5)}`);
        }
        return lines.map((line) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .logLine */ .BP)(`[${(0,_text_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(elapsed).padStart(5)}] ${line}`));
    }
}


/***/ }),

/***/ 8850:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   Zg: () => (/* binding */ NO_SUBJECT),
/* harmony export */   _d: () => (/* binding */ releaseSubject),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   ow: () => (/* binding */ subjectKey)
/* harmony export */ });
// The JSON report. Users store and parse it, so a field that is here keeps its name and meaning.
const NO_SUBJECT = { release: '', kind: '', namespace: '', name: '' };
const releaseSubject = ({ name, namespace }) => ({
    release: name,
    kind: 'Release',
    namespace,
    name,
});
const subjectOf = (release, { kind, namespace, name }) => ({
    release,
    kind,
    namespace,
    name,
});
const subjectKey = ({ kind, namespace, name }) => `${kind}/${namespace}/${name}`;
/** Names a subject, with its namespace where the report spans several or it lies outside the release's own. */
function labelOf({ kind, namespace, name }, releases) {
    const obvious = !namespace || releases.every((release) => release.namespace === namespace);
    return kind ? `${kind} ${obvious ? name : `${namespace}/${name}`}` : '';
}


/***/ }),

/***/ 9495:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ parseDuration),
/* harmony export */   IW: () => (/* binding */ latest),
/* harmony export */   Z2: () => (/* binding */ SECOND),
/* harmony export */   a3: () => (/* binding */ formatDuration),
/* harmony export */   nR: () => (/* binding */ timeOf),
/* harmony export */   pY: () => (/* binding */ MINUTE)
/* harmony export */ });
const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const UNITS = { ns: 1e-6, us: 1e-3, µs: 1e-3, μs: 1e-3, ms: 1, s: SECOND, m: MINUTE, h: HOUR, d: DAY };
const NUMBER = String.raw `(\d+(?:\.\d*)?|\.\d+)`;
const TERM = new RegExp(`${NUMBER} *(${Object.keys(UNITS).join('|')}) *`, 'gy');
/** Milliseconds in a Go duration (`1h30m`), which may also count days (`3d`) or be bare seconds. */
function parseDuration(text) {
    const input = text.trim().toLowerCase();
    const spelled = new RegExp(`^${NUMBER}$`).test(input) ? `${input}s` : input;
    let total = 0;
    let consumed = 0;
    for (const [term, amount, unit] of spelled.matchAll(TERM)) {
        total += Number(amount) * UNITS[unit];
        consumed += term.length;
    }
    return consumed > 0 && consumed === spelled.length && Number.isFinite(total) ? total : undefined;
}
/** The two largest units: `0.4s`, `45s`, `2m10s`, `3d4h`. */
function formatDuration(ms) {
    if (ms < 10 * SECOND)
        return `${Math.round(Math.max(ms, 0) / 100) / 10}s`;
    if (ms < MINUTE)
        return `${Math.floor(ms / SECOND)}s`;
    const [large, small] = ms < HOUR ? ['m', 's'] : ms < DAY ? ['h', 'm'] : ['d', 'h'];
    const rest = Math.floor((ms % UNITS[large]) / UNITS[small]);
    return `${Math.floor(ms / UNITS[large])}${large}${rest ? `${rest}${small}` : ''}`;
}
/** Milliseconds since the epoch. Go writes an unset time as the year 1, which counts as absent. */
function timeOf(timestamp) {
    const time = typeof timestamp === 'string' ? Date.parse(timestamp) : NaN;
    return time > 0 ? time : undefined;
}
const latest = (times) => times.reduce((a, b) => (a === undefined || (b !== undefined && b > a) ? b : a), undefined);


/***/ }),

/***/ 8922:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ey: () => (/* binding */ fromBase64),
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   nk: () => (/* binding */ toBase64)
/* harmony export */ });
/** Text as editors and shells save it: UTF-8 or UTF-16 (PowerShell's `>`), with or without a byte order mark. */
function decodeText(bytes) {
    const [first, second] = bytes;
    const littleEndian = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
    const bigEndian = (first === 0xfe && second === 0xff) || (first === 0 && second !== 0);
    const text = new TextDecoder(littleEndian ? 'utf-16le' : bigEndian ? 'utf-16be' : 'utf-8').decode(bytes);
    // Concatenated files carry a mark each.
    return text.replace(/\r\n?/g, '\n').replace(/^\ufeff+/gm, '');
}
const toBase64 = (text) => Buffer.from(text).toString('base64');
const fromBase64 = (encoded) => Buffer.from(encoded, 'base64').toString();


/***/ }),

/***/ 108:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   yo: () => (/* binding */ UserError)
/* harmony export */ });
/** A fault that the user can mend. Its message is the whole explanation, so it is shown without a stack trace. */
class UserError extends Error {
}
function messageOf(error) {
    if (typeof error !== 'object' || error === null || !('message' in error))
        return String(error);
    // A dual-stack connection failure is an AggregateError with an empty message.
    return String(error.message) || (codeOf(error) ?? 'unknown error');
}
/** The `code` of a system error, such as `ENOENT`. */
function codeOf(error) {
    return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : undefined;
}
/** What to tell the user of an error that ended the run. */
const explain = (error) => error instanceof UserError ? error.message : `helm-gate has a bug, please report it: ${messageOf(error)}`;


/***/ }),

/***/ 6449:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ isGlob),
/* harmony export */   k: () => (/* binding */ matchesGlob)
/* harmony export */ });
const isGlob = (pattern) => pattern.includes('*');
/** Matches the whole of `text`; `*` is the only wildcard. No regular expression, so no pattern can backtrack. */
function matchesGlob(pattern, text) {
    const [first = '', ...middle] = pattern.split('*');
    const last = middle.pop();
    if (last === undefined)
        return pattern === text;
    if (!text.startsWith(first))
        return false;
    let position = first.length;
    for (const part of middle) {
        const found = text.indexOf(part, position);
        if (found < 0)
            return false;
        position = found + part.length;
    }
    return text.length - position >= last.length && text.endsWith(last);
}


/***/ }),

/***/ 3326:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   lY: () => (/* binding */ createRedactor),
/* harmony export */   qq: () => (/* binding */ createOutputRedactor)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);

const MASK = '***';
/** A shorter value is hidden only where it stands alone in a log: `1` or `on` would otherwise eat the whole report. */
const MIN_LENGTH = 4;
/** Without colours and characters that move the cursor, reorder text or break lines in ways that a reader cannot see. */
const printable = (text) => (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, '');
function createRedactor(secrets) {
    const needles = [...new Set([...new Set(secrets)].flatMap(spellings))].filter(({ length }) => length >= MIN_LENGTH);
    // Thousands of objects share a handful of reasons.
    const known = new Map();
    return (text) => {
        // Control characters go first: taking them out afterwards could join the halves of a secret.
        const redacted = known.get(text) ?? hide(printable(text), needles);
        known.set(text, redacted);
        return redacted;
    };
}
/** For a container's own words, where a short value that stands alone is hidden too. */
function createOutputRedactor(secrets) {
    const redact = createRedactor(secrets);
    const short = new Set(secrets.map((value) => value.trim()).filter(({ length }) => length < MIN_LENGTH));
    return (text) => redact(text).replace(/[^\s"'=:,;@()[\]{}]+/g, (word) => (short.has(word) ? MASK : word));
}
/** The ways in which a program tends to print a value. */
function spellings(secret) {
    const plain = printable(secret).trim();
    const bytes = Buffer.from(secret);
    // Inside a longer base64 text, as in a Basic header, a value can start at three different offsets.
    const embedded = [0, 1, 2].map((skip) => {
        const rest = bytes.subarray(skip);
        return rest.subarray(0, rest.length - (rest.length % 3)).toString('base64');
    });
    const encoded = [
        bytes.toString('base64'),
        Buffer.from(`${secret}\n`).toString('base64'),
        ...embedded.filter(({ length }) => length >= 8),
    ];
    return [
        plain,
        ...plain.split('\n').map((line) => line.trim()),
        ...(plain.length < MIN_LENGTH ? [] : [JSON.stringify(secret).slice(1, -1), encodeURIComponent(bytes.toString())]),
        ...encoded,
        ...encoded.map((text) => text.replaceAll('+', '-').replaceAll('/', '_').replace(/=+$/, '')),
    ];
}
/** Marks every match before replacing any, so that secrets which overlap leave no piece behind. */
function hide(text, needles) {
    let hidden;
    for (const needle of needles) {
        for (let at = text.indexOf(needle); at >= 0; at = text.indexOf(needle, at + 1)) {
            hidden ??= new Uint8Array(text.length);
            hidden.fill(1, at, at + needle.length);
        }
    }
    const marks = hidden;
    return marks ? text.replace(/[^]/g, (char, at) => (!marks[at] ? char : marks[at - 1] ? '' : MASK)) : text;
}


/***/ }),

/***/ 1670:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   Tg: () => (/* binding */ shellLine),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   cy: () => (/* binding */ chain),
/* harmony export */   zN: () => (/* binding */ some)
/* harmony export */ });
const count = (n, noun, plural = `${noun}s`) => `${n} ${n === 1 ? noun : plural}`;
/** `a, b, c and 2 more` */
function some(items, most = 3) {
    return items.length > most ? `${items.slice(0, most).join(', ')} and ${items.length - most} more` : items.join(', ');
}
/** Joins the parts that are there with colons, as Go wraps errors. */
const chain = (...parts) => parts.filter(Boolean).join(': ');
function clip(text, length) {
    return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
const oneLine = (text) => text.replace(/[\s\u0085]+/g, ' ').trim();
/** A command that a POSIX shell splits into exactly these words. */
function shellLine(...words) {
    return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)).join(' ');
}


/***/ }),

/***/ 9816:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ parseYaml)
/* harmony export */ });
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3243);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(108);


/** Aliases are shared references, so a small text can stand for a huge value. Real documents are far below this. */
const MAX_NODES = 5_000_000;
const MAX_DEPTH = 200;
const scalar = (tag, pattern, construct) => new js_yaml__WEBPACK_IMPORTED_MODULE_0__/* ["default"].Type */ .Ay.Type(`tag:yaml.org,2002:${tag}`, {
    kind: 'scalar',
    resolve: (text) => pattern.test(text ?? ''),
    construct,
});
function integer(text) {
    const digits = text.replace(/^[-+]|_/g, '');
    return (text.startsWith('-') ? -1 : 1) * (/^0[0-7]+$/.test(digits) ? parseInt(digits, 8) : Number(digits));
}
/** YAML 1.1 as Kubernetes reads it: `yes` is a boolean, `0755` is octal, dates and `1:30` are strings. */
const schema = js_yaml__WEBPACK_IMPORTED_MODULE_0__/* ["default"].FAILSAFE_SCHEMA */ .Ay.FAILSAFE_SCHEMA.extend({
    implicit: [
        scalar('null', /^(~|null|Null|NULL|)$/, () => null),
        scalar('merge', /^<<$/, (text) => text),
        scalar('bool', /^([yYnN]|yes|Yes|YES|no|No|NO|true|True|TRUE|false|False|FALSE|on|On|ON|off|Off|OFF)$/, (text) => /^(y|t|on)/i.test(text)),
        scalar('int', /^[-+]?(0b[01][01_]*|0o[0-7][0-7_]*|0x[\da-fA-F][\da-fA-F_]*|\d[\d_]*)$/, integer),
        scalar('float', /^[-+]?(\.\d+|\d[\d_]*(\.[\d_]*)?)([eE][-+]?\d+)?$/, (text) => Number(text.replaceAll('_', ''))),
    ],
    explicit: [
        scalar('binary', /^[\w\s+/=]*$/, (text) => Buffer.from(text, 'base64').toString()),
        // Go's parser passes over a tag that it does not know.
        ...['scalar', 'sequence', 'mapping'].map((kind) => new js_yaml__WEBPACK_IMPORTED_MODULE_0__/* ["default"].Type */ .Ay.Type('', { kind, multi: true })),
    ],
});
/** The documents of a YAML or JSON stream that are not empty. `source` names the text in errors. */
function parseYaml(text, source) {
    const documents = [];
    const budget = { nodes: MAX_NODES };
    let line = 0;
    for (const part of splitDocuments(text)) {
        for (const value of load(part, source, line)) {
            if (!fits(value, budget, 0)) {
                throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${source} expands to more than ${MAX_NODES} values or ${MAX_DEPTH} levels`);
            }
            if (value !== null && value !== undefined)
                documents.push({ value, text: part });
        }
        line += part.split('\n').length - 1;
    }
    return documents;
}
function splitDocuments(text) {
    // JSON objects may follow one another with nothing in between, as jq prints them.
    const jsonStream = /^\s*\{\s*"/.test(text) && !/^---/m.test(text);
    return text.split(jsonStream ? /(?<=\}\n+)(?=\{)/ : /^(?=---(?:\s|$))/m);
}
/** What copying from a web page leaves behind, and an editor does not show. */
const PASTE_MARKS = [
    [/^```/m, 'it has a Markdown fence'],
    [/^ *\u00a0|:\u00a0/m, 'it has a no-break space'],
];
function load(text, source, firstLine) {
    try {
        return js_yaml__WEBPACK_IMPORTED_MODULE_0__/* ["default"].loadAll */ .Ay.loadAll(text, null, { schema, json: true });
    }
    catch (error) {
        if (!(error instanceof js_yaml__WEBPACK_IMPORTED_MODULE_0__/* ["default"].YAMLException */ .Ay.YAMLException))
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${source} is nested too deeply to read`);
        // The parser's message quotes its input, which may hold a secret. So may a reason that names a tag or an alias.
        const why = PASTE_MARKS.find(([mark]) => mark.test(text))?.[1] ?? (/^[a-z ,;]+$/i.test(error.reason) && error.reason);
        const reason = why ? ` (${why})` : '';
        const mark = error.mark;
        const position = mark ? ` at line ${firstLine + mark.line + 1}, column ${mark.column + 1}` : '';
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${source} is not valid YAML${position}${reason}`);
    }
}
function fits(value, budget, depth) {
    if (--budget.nodes < 0 || depth > MAX_DEPTH)
        return false;
    return typeof value !== 'object' || value === null || Object.values(value).every((v) => fits(v, budget, depth + 1));
}


/***/ }),

/***/ 2613:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("assert");

/***/ }),

/***/ 181:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("buffer");

/***/ }),

/***/ 2250:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("dns");

/***/ }),

/***/ 4434:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("events");

/***/ }),

/***/ 9896:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs");

/***/ }),

/***/ 8611:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("http");

/***/ }),

/***/ 5692:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("https");

/***/ }),

/***/ 9278:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("net");

/***/ }),

/***/ 4589:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:assert");

/***/ }),

/***/ 6698:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:async_hooks");

/***/ }),

/***/ 4573:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:buffer");

/***/ }),

/***/ 1421:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:child_process");

/***/ }),

/***/ 7540:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:console");

/***/ }),

/***/ 7598:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");

/***/ }),

/***/ 3053:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:diagnostics_channel");

/***/ }),

/***/ 610:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:dns");

/***/ }),

/***/ 8474:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:events");

/***/ }),

/***/ 3024:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");

/***/ }),

/***/ 7067:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http");

/***/ }),

/***/ 2467:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http2");

/***/ }),

/***/ 4708:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:https");

/***/ }),

/***/ 7030:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:net");

/***/ }),

/***/ 8161:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:os");

/***/ }),

/***/ 6760:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");

/***/ }),

/***/ 643:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:perf_hooks");

/***/ }),

/***/ 1792:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:querystring");

/***/ }),

/***/ 7075:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream");

/***/ }),

/***/ 1692:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:tls");

/***/ }),

/***/ 3136:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:url");

/***/ }),

/***/ 7975:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");

/***/ }),

/***/ 3429:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util/types");

/***/ }),

/***/ 5919:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:worker_threads");

/***/ }),

/***/ 8522:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:zlib");

/***/ }),

/***/ 857:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("os");

/***/ }),

/***/ 4876:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("punycode");

/***/ }),

/***/ 2203:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("stream");

/***/ }),

/***/ 3193:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("string_decoder");

/***/ }),

/***/ 4756:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("tls");

/***/ }),

/***/ 2018:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("tty");

/***/ }),

/***/ 7016:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("url");

/***/ }),

/***/ 9023:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("util");

/***/ }),

/***/ 9154:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("vm");

/***/ }),

/***/ 3106:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("zlib");

/***/ }),

/***/ 5049:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  z3: () => (/* binding */ error),
  V4: () => (/* binding */ getInput),
  Gu: () => (/* binding */ getState),
  pq: () => (/* binding */ info),
  LZ: () => (/* binding */ saveState),
  uH: () => (/* binding */ setOutput),
  $e: () => (/* binding */ warning)
});

// UNUSED EXPORTS: ExitCode, addPath, debug, endGroup, exportVariable, getBooleanInput, getIDToken, getMultilineInput, group, isDebug, markdownSummary, notice, platform, setCommandEcho, setFailed, setSecret, startGroup, summary, toPlatformPath, toPosixPath, toWin32Path

// EXTERNAL MODULE: external "os"
var external_os_ = __nccwpck_require__(857);
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/utils.js
// We use any as a valid input type
/* eslint-disable @typescript-eslint/no-explicit-any */
/**
 * Sanitizes an input into a string so it can be passed into issueCommand safely
 * @param input input to sanitize into a string
 */
function utils_toCommandValue(input) {
    if (input === null || input === undefined) {
        return '';
    }
    else if (typeof input === 'string' || input instanceof String) {
        return input;
    }
    return JSON.stringify(input);
}
/**
 *
 * @param annotationProperties
 * @returns The command properties to send with the actual annotation command
 * See IssueCommandProperties: https://github.com/actions/runner/blob/main/src/Runner.Worker/ActionCommandManager.cs#L646
 */
function utils_toCommandProperties(annotationProperties) {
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
//# sourceMappingURL=utils.js.map
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/command.js


/**
 * Issues a command to the GitHub Actions runner
 *
 * @param command - The command name to issue
 * @param properties - Additional properties for the command (key-value pairs)
 * @param message - The message to include with the command
 * @remarks
 * This function outputs a specially formatted string to stdout that the Actions
 * runner interprets as a command. These commands can control workflow behavior,
 * set outputs, create annotations, mask values, and more.
 *
 * Command Format:
 *   ::name key=value,key=value::message
 *
 * @example
 * ```typescript
 * // Issue a warning annotation
 * issueCommand('warning', {}, 'This is a warning message');
 * // Output: ::warning::This is a warning message
 *
 * // Set an environment variable
 * issueCommand('set-env', { name: 'MY_VAR' }, 'some value');
 * // Output: ::set-env name=MY_VAR::some value
 *
 * // Add a secret mask
 * issueCommand('add-mask', {}, 'secretValue123');
 * // Output: ::add-mask::secretValue123
 * ```
 *
 * @internal
 * This is an internal utility function that powers the public API functions
 * such as setSecret, warning, error, and exportVariable.
 */
function command_issueCommand(command, properties, message) {
    const cmd = new Command(command, properties, message);
    process.stdout.write(cmd.toString() + external_os_.EOL);
}
function command_issue(name, message = '') {
    command_issueCommand(name, {}, message);
}
const CMD_STRING = '::';
class Command {
    constructor(command, properties, message) {
        if (!command) {
            command = 'missing.command';
        }
        this.command = command;
        this.properties = properties;
        this.message = message;
    }
    toString() {
        let cmdStr = CMD_STRING + this.command;
        if (this.properties && Object.keys(this.properties).length > 0) {
            cmdStr += ' ';
            let first = true;
            for (const key in this.properties) {
                if (this.properties.hasOwnProperty(key)) {
                    const val = this.properties[key];
                    if (val) {
                        if (first) {
                            first = false;
                        }
                        else {
                            cmdStr += ',';
                        }
                        cmdStr += `${key}=${escapeProperty(val)}`;
                    }
                }
            }
        }
        cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
        return cmdStr;
    }
}
function escapeData(s) {
    return utils_toCommandValue(s)
        .replace(/%/g, '%25')
        .replace(/\r/g, '%0D')
        .replace(/\n/g, '%0A');
}
function escapeProperty(s) {
    return utils_toCommandValue(s)
        .replace(/%/g, '%25')
        .replace(/\r/g, '%0D')
        .replace(/\n/g, '%0A')
        .replace(/:/g, '%3A')
        .replace(/,/g, '%2C');
}
//# sourceMappingURL=command.js.map
;// CONCATENATED MODULE: external "crypto"
const external_crypto_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("crypto");
// EXTERNAL MODULE: external "fs"
var external_fs_ = __nccwpck_require__(9896);
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/file-command.js
// For internal use, subject to change.
// We use any as a valid input type
/* eslint-disable @typescript-eslint/no-explicit-any */




function file_command_issueFileCommand(command, message) {
    const filePath = process.env[`GITHUB_${command}`];
    if (!filePath) {
        throw new Error(`Unable to find environment variable for file command ${command}`);
    }
    if (!external_fs_.existsSync(filePath)) {
        throw new Error(`Missing file at path: ${filePath}`);
    }
    external_fs_.appendFileSync(filePath, `${utils_toCommandValue(message)}${external_os_.EOL}`, {
        encoding: 'utf8'
    });
}
function file_command_prepareKeyValueMessage(key, value) {
    const delimiter = `ghadelimiter_${external_crypto_namespaceObject.randomUUID()}`;
    const convertedValue = utils_toCommandValue(value);
    // These should realistically never happen, but just in case someone finds a
    // way to exploit uuid generation let's not allow keys or values that contain
    // the delimiter.
    if (key.includes(delimiter)) {
        throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
    }
    if (convertedValue.includes(delimiter)) {
        throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
    }
    return `${key}<<${delimiter}${external_os_.EOL}${convertedValue}${external_os_.EOL}${delimiter}`;
}
//# sourceMappingURL=file-command.js.map
;// CONCATENATED MODULE: external "path"
const external_path_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("path");
;// CONCATENATED MODULE: ./node_modules/@actions/core/lib/core.js
var __awaiter = (undefined && undefined.__awaiter) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};






/**
 * The code to exit an action
 */
var ExitCode;
(function (ExitCode) {
    /**
     * A code indicating that the action was successful
     */
    ExitCode[ExitCode["Success"] = 0] = "Success";
    /**
     * A code indicating that the action was a failure
     */
    ExitCode[ExitCode["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
//-----------------------------------------------------------------------
// Variables
//-----------------------------------------------------------------------
/**
 * Sets env variable for this action and future actions in the job
 * @param name the name of the variable to set
 * @param val the value of the variable. Non-string values will be converted to a string via JSON.stringify
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
function exportVariable(name, val) {
    const convertedVal = toCommandValue(val);
    process.env[name] = convertedVal;
    const filePath = process.env['GITHUB_ENV'] || '';
    if (filePath) {
        return issueFileCommand('ENV', prepareKeyValueMessage(name, val));
    }
    issueCommand('set-env', { name }, convertedVal);
}
/**
 * Registers a secret which will get masked from logs
 *
 * @param secret - Value of the secret to be masked
 * @remarks
 * This function instructs the Actions runner to mask the specified value in any
 * logs produced during the workflow run. Once registered, the secret value will
 * be replaced with asterisks (***) whenever it appears in console output, logs,
 * or error messages.
 *
 * This is useful for protecting sensitive information such as:
 * - API keys
 * - Access tokens
 * - Authentication credentials
 * - URL parameters containing signatures (SAS tokens)
 *
 * Note that masking only affects future logs; any previous appearances of the
 * secret in logs before calling this function will remain unmasked.
 *
 * @example
 * ```typescript
 * // Register an API token as a secret
 * const apiToken = "abc123xyz456";
 * setSecret(apiToken);
 *
 * // Now any logs containing this value will show *** instead
 * console.log(`Using token: ${apiToken}`); // Outputs: "Using token: ***"
 * ```
 */
function setSecret(secret) {
    issueCommand('add-mask', {}, secret);
}
/**
 * Prepends inputPath to the PATH (for this action and future actions)
 * @param inputPath
 */
function addPath(inputPath) {
    const filePath = process.env['GITHUB_PATH'] || '';
    if (filePath) {
        issueFileCommand('PATH', inputPath);
    }
    else {
        issueCommand('add-path', {}, inputPath);
    }
    process.env['PATH'] = `${inputPath}${path.delimiter}${process.env['PATH']}`;
}
/**
 * Gets the value of an input.
 * Unless trimWhitespace is set to false in InputOptions, the value is also trimmed.
 * Returns an empty string if the value is not defined.
 *
 * @param     name     name of the input to get
 * @param     options  optional. See InputOptions.
 * @returns   string
 */
function getInput(name, options) {
    const val = process.env[`INPUT_${name.replace(/ /g, '_').toUpperCase()}`] || '';
    if (options && options.required && !val) {
        throw new Error(`Input required and not supplied: ${name}`);
    }
    if (options && options.trimWhitespace === false) {
        return val;
    }
    return val.trim();
}
/**
 * Gets the values of an multiline input.  Each value is also trimmed.
 *
 * @param     name     name of the input to get
 * @param     options  optional. See InputOptions.
 * @returns   string[]
 *
 */
function getMultilineInput(name, options) {
    const inputs = getInput(name, options)
        .split('\n')
        .filter(x => x !== '');
    if (options && options.trimWhitespace === false) {
        return inputs;
    }
    return inputs.map(input => input.trim());
}
/**
 * Gets the input value of the boolean type in the YAML 1.2 "core schema" specification.
 * Support boolean input list: `true | True | TRUE | false | False | FALSE` .
 * The return value is also in boolean type.
 * ref: https://yaml.org/spec/1.2/spec.html#id2804923
 *
 * @param     name     name of the input to get
 * @param     options  optional. See InputOptions.
 * @returns   boolean
 */
function getBooleanInput(name, options) {
    const trueValue = ['true', 'True', 'TRUE'];
    const falseValue = ['false', 'False', 'FALSE'];
    const val = getInput(name, options);
    if (trueValue.includes(val))
        return true;
    if (falseValue.includes(val))
        return false;
    throw new TypeError(`Input does not meet YAML 1.2 "Core Schema" specification: ${name}\n` +
        `Support boolean input list: \`true | True | TRUE | false | False | FALSE\``);
}
/**
 * Sets the value of an output.
 *
 * @param     name     name of the output to set
 * @param     value    value to store. Non-string values will be converted to a string via JSON.stringify
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
function setOutput(name, value) {
    const filePath = process.env['GITHUB_OUTPUT'] || '';
    if (filePath) {
        return file_command_issueFileCommand('OUTPUT', file_command_prepareKeyValueMessage(name, value));
    }
    process.stdout.write(external_os_.EOL);
    command_issueCommand('set-output', { name }, utils_toCommandValue(value));
}
/**
 * Enables or disables the echoing of commands into stdout for the rest of the step.
 * Echoing is disabled by default if ACTIONS_STEP_DEBUG is not set.
 *
 */
function setCommandEcho(enabled) {
    issue('echo', enabled ? 'on' : 'off');
}
//-----------------------------------------------------------------------
// Results
//-----------------------------------------------------------------------
/**
 * Sets the action status to failed.
 * When the action exits it will be with an exit code of 1
 * @param message add error issue message
 */
function setFailed(message) {
    process.exitCode = ExitCode.Failure;
    error(message);
}
//-----------------------------------------------------------------------
// Logging Commands
//-----------------------------------------------------------------------
/**
 * Gets whether Actions Step Debug is on or not
 */
function isDebug() {
    return process.env['RUNNER_DEBUG'] === '1';
}
/**
 * Writes debug message to user log
 * @param message debug message
 */
function debug(message) {
    issueCommand('debug', {}, message);
}
/**
 * Adds an error issue
 * @param message error issue message. Errors will be converted to string via toString()
 * @param properties optional properties to add to the annotation.
 */
function error(message, properties = {}) {
    command_issueCommand('error', utils_toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
/**
 * Adds a warning issue
 * @param message warning issue message. Errors will be converted to string via toString()
 * @param properties optional properties to add to the annotation.
 */
function warning(message, properties = {}) {
    command_issueCommand('warning', utils_toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
/**
 * Adds a notice issue
 * @param message notice issue message. Errors will be converted to string via toString()
 * @param properties optional properties to add to the annotation.
 */
function notice(message, properties = {}) {
    issueCommand('notice', toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
/**
 * Writes info to log with console.log.
 * @param message info message
 */
function info(message) {
    process.stdout.write(message + external_os_.EOL);
}
/**
 * Begin an output group.
 *
 * Output until the next `groupEnd` will be foldable in this group
 *
 * @param name The name of the output group
 */
function startGroup(name) {
    issue('group', name);
}
/**
 * End an output group.
 */
function endGroup() {
    issue('endgroup');
}
/**
 * Wrap an asynchronous function call in a group.
 *
 * Returns the same type as the function itself.
 *
 * @param name The name of the group
 * @param fn The function to wrap in the group
 */
function group(name, fn) {
    return __awaiter(this, void 0, void 0, function* () {
        startGroup(name);
        let result;
        try {
            result = yield fn();
        }
        finally {
            endGroup();
        }
        return result;
    });
}
//-----------------------------------------------------------------------
// Wrapper action state
//-----------------------------------------------------------------------
/**
 * Saves state for current action, the state can only be retrieved by this action's post job execution.
 *
 * @param     name     name of the state to store
 * @param     value    value to store. Non-string values will be converted to a string via JSON.stringify
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
function saveState(name, value) {
    const filePath = process.env['GITHUB_STATE'] || '';
    if (filePath) {
        return file_command_issueFileCommand('STATE', file_command_prepareKeyValueMessage(name, value));
    }
    command_issueCommand('save-state', { name }, utils_toCommandValue(value));
}
/**
 * Gets the value of an state set by this action's main execution.
 *
 * @param     name     name of the state to get
 * @returns   string
 */
function getState(name) {
    return process.env[`STATE_${name}`] || '';
}
function getIDToken(aud) {
    return __awaiter(this, void 0, void 0, function* () {
        return yield OidcClient.getIDToken(aud);
    });
}
/**
 * Summary exports
 */

/**
 * @deprecated use core.summary
 */

/**
 * Path exports
 */

/**
 * Platform utilities exports
 */

//# sourceMappingURL=core.js.map

/***/ }),

/***/ 3243:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ay: () => (/* binding */ yaml)
/* harmony export */ });
/* unused harmony exports CORE_SCHEMA, DEFAULT_SCHEMA, FAILSAFE_SCHEMA, JSON_SCHEMA, Schema, Type, YAMLException, dump, load, loadAll, safeDump, safeLoad, safeLoadAll, types */
function getDefaultExportFromCjs(x) {
  return x && x.__esModule && Object.prototype.hasOwnProperty.call(x, "default") ? x["default"] : x;
}
var jsYaml = {};
var loader = {};
var common = {};
var hasRequiredCommon;
function requireCommon() {
  if (hasRequiredCommon) return common;
  hasRequiredCommon = 1;
  function isNothing(subject) {
    return typeof subject === "undefined" || subject === null;
  }
  function isObject(subject) {
    return typeof subject === "object" && subject !== null;
  }
  function toArray(sequence) {
    if (Array.isArray(sequence)) return sequence;
    else if (isNothing(sequence)) return [];
    return [sequence];
  }
  function extend(target, source) {
    if (source) {
      const sourceKeys = Object.keys(source);
      for (let index = 0, length = sourceKeys.length; index < length; index += 1) {
        const key = sourceKeys[index];
        target[key] = source[key];
      }
    }
    return target;
  }
  function repeat(string, count) {
    let result = "";
    for (let cycle = 0; cycle < count; cycle += 1) {
      result += string;
    }
    return result;
  }
  function isNegativeZero(number) {
    return number === 0 && Number.NEGATIVE_INFINITY === 1 / number;
  }
  common.isNothing = isNothing;
  common.isObject = isObject;
  common.toArray = toArray;
  common.repeat = repeat;
  common.isNegativeZero = isNegativeZero;
  common.extend = extend;
  return common;
}
var exception;
var hasRequiredException;
function requireException() {
  if (hasRequiredException) return exception;
  hasRequiredException = 1;
  function formatError(exception2, compact) {
    let where = "";
    const message = exception2.reason || "(unknown reason)";
    if (!exception2.mark) return message;
    if (exception2.mark.name) {
      where += 'in "' + exception2.mark.name + '" ';
    }
    where += "(" + (exception2.mark.line + 1) + ":" + (exception2.mark.column + 1) + ")";
    if (!compact && exception2.mark.snippet) {
      where += "\n\n" + exception2.mark.snippet;
    }
    return message + " " + where;
  }
  function YAMLException2(reason, mark) {
    Error.call(this);
    this.name = "YAMLException";
    this.reason = reason;
    this.mark = mark;
    this.message = formatError(this, false);
    if (Error.captureStackTrace) {
      Error.captureStackTrace(this, this.constructor);
    } else {
      this.stack = new Error().stack || "";
    }
  }
  YAMLException2.prototype = Object.create(Error.prototype);
  YAMLException2.prototype.constructor = YAMLException2;
  YAMLException2.prototype.toString = function toString(compact) {
    return this.name + ": " + formatError(this, compact);
  };
  exception = YAMLException2;
  return exception;
}
var snippet;
var hasRequiredSnippet;
function requireSnippet() {
  if (hasRequiredSnippet) return snippet;
  hasRequiredSnippet = 1;
  const common2 = requireCommon();
  function getLine(buffer, lineStart, lineEnd, position, maxLineLength) {
    let head = "";
    let tail = "";
    const maxHalfLength = Math.floor(maxLineLength / 2) - 1;
    if (position - lineStart > maxHalfLength) {
      head = " ... ";
      lineStart = position - maxHalfLength + head.length;
    }
    if (lineEnd - position > maxHalfLength) {
      tail = " ...";
      lineEnd = position + maxHalfLength - tail.length;
    }
    return {
      str: head + buffer.slice(lineStart, lineEnd).replace(/\t/g, "→") + tail,
      pos: position - lineStart + head.length
      // relative position
    };
  }
  function padStart(string, max) {
    return common2.repeat(" ", max - string.length) + string;
  }
  function makeSnippet(mark, options) {
    options = Object.create(options || null);
    if (!mark.buffer) return null;
    if (!options.maxLength) options.maxLength = 79;
    if (typeof options.indent !== "number") options.indent = 1;
    if (typeof options.linesBefore !== "number") options.linesBefore = 3;
    if (typeof options.linesAfter !== "number") options.linesAfter = 2;
    const re = /\r?\n|\r|\0/g;
    const lineStarts = [0];
    const lineEnds = [];
    let match;
    let foundLineNo = -1;
    while (match = re.exec(mark.buffer)) {
      lineEnds.push(match.index);
      lineStarts.push(match.index + match[0].length);
      if (mark.position <= match.index && foundLineNo < 0) {
        foundLineNo = lineStarts.length - 2;
      }
    }
    if (foundLineNo < 0) foundLineNo = lineStarts.length - 1;
    let result = "";
    const lineNoLength = Math.min(mark.line + options.linesAfter, lineEnds.length).toString().length;
    const maxLineLength = options.maxLength - (options.indent + lineNoLength + 3);
    for (let i = 1; i <= options.linesBefore; i++) {
      if (foundLineNo - i < 0) break;
      const line2 = getLine(
        mark.buffer,
        lineStarts[foundLineNo - i],
        lineEnds[foundLineNo - i],
        mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo - i]),
        maxLineLength
      );
      result = common2.repeat(" ", options.indent) + padStart((mark.line - i + 1).toString(), lineNoLength) + " | " + line2.str + "\n" + result;
    }
    const line = getLine(mark.buffer, lineStarts[foundLineNo], lineEnds[foundLineNo], mark.position, maxLineLength);
    result += common2.repeat(" ", options.indent) + padStart((mark.line + 1).toString(), lineNoLength) + " | " + line.str + "\n";
    result += common2.repeat("-", options.indent + lineNoLength + 3 + line.pos) + "^\n";
    for (let i = 1; i <= options.linesAfter; i++) {
      if (foundLineNo + i >= lineEnds.length) break;
      const line2 = getLine(
        mark.buffer,
        lineStarts[foundLineNo + i],
        lineEnds[foundLineNo + i],
        mark.position - (lineStarts[foundLineNo] - lineStarts[foundLineNo + i]),
        maxLineLength
      );
      result += common2.repeat(" ", options.indent) + padStart((mark.line + i + 1).toString(), lineNoLength) + " | " + line2.str + "\n";
    }
    return result.replace(/\n$/, "");
  }
  snippet = makeSnippet;
  return snippet;
}
var type;
var hasRequiredType;
function requireType() {
  if (hasRequiredType) return type;
  hasRequiredType = 1;
  const YAMLException2 = requireException();
  const TYPE_CONSTRUCTOR_OPTIONS = [
    "kind",
    "multi",
    "resolve",
    "construct",
    "instanceOf",
    "predicate",
    "represent",
    "representName",
    "defaultStyle",
    "styleAliases"
  ];
  const YAML_NODE_KINDS = [
    "scalar",
    "sequence",
    "mapping"
  ];
  function compileStyleAliases(map2) {
    const result = {};
    if (map2 !== null) {
      Object.keys(map2).forEach(function(style) {
        map2[style].forEach(function(alias) {
          result[String(alias)] = style;
        });
      });
    }
    return result;
  }
  function Type2(tag, options) {
    options = options || {};
    Object.keys(options).forEach(function(name) {
      if (TYPE_CONSTRUCTOR_OPTIONS.indexOf(name) === -1) {
        throw new YAMLException2('Unknown option "' + name + '" is met in definition of "' + tag + '" YAML type.');
      }
    });
    this.options = options;
    this.tag = tag;
    this.kind = options["kind"] || null;
    this.resolve = options["resolve"] || function() {
      return true;
    };
    this.construct = options["construct"] || function(data) {
      return data;
    };
    this.instanceOf = options["instanceOf"] || null;
    this.predicate = options["predicate"] || null;
    this.represent = options["represent"] || null;
    this.representName = options["representName"] || null;
    this.defaultStyle = options["defaultStyle"] || null;
    this.multi = options["multi"] || false;
    this.styleAliases = compileStyleAliases(options["styleAliases"] || null);
    if (YAML_NODE_KINDS.indexOf(this.kind) === -1) {
      throw new YAMLException2('Unknown kind "' + this.kind + '" is specified for "' + tag + '" YAML type.');
    }
  }
  type = Type2;
  return type;
}
var schema;
var hasRequiredSchema;
function requireSchema() {
  if (hasRequiredSchema) return schema;
  hasRequiredSchema = 1;
  const YAMLException2 = requireException();
  const Type2 = requireType();
  function compileList(schema2, name) {
    const result = [];
    schema2[name].forEach(function(currentType) {
      let newIndex = result.length;
      result.forEach(function(previousType, previousIndex) {
        if (previousType.tag === currentType.tag && previousType.kind === currentType.kind && previousType.multi === currentType.multi) {
          newIndex = previousIndex;
        }
      });
      result[newIndex] = currentType;
    });
    return result;
  }
  function compileMap() {
    const result = {
      scalar: {},
      sequence: {},
      mapping: {},
      fallback: {},
      multi: {
        scalar: [],
        sequence: [],
        mapping: [],
        fallback: []
      }
    };
    function collectType(type2) {
      if (type2.multi) {
        result.multi[type2.kind].push(type2);
        result.multi["fallback"].push(type2);
      } else {
        result[type2.kind][type2.tag] = result["fallback"][type2.tag] = type2;
      }
    }
    for (let index = 0, length = arguments.length; index < length; index += 1) {
      arguments[index].forEach(collectType);
    }
    return result;
  }
  function Schema2(definition) {
    return this.extend(definition);
  }
  Schema2.prototype.extend = function extend(definition) {
    let implicit = [];
    let explicit = [];
    if (definition instanceof Type2) {
      explicit.push(definition);
    } else if (Array.isArray(definition)) {
      explicit = explicit.concat(definition);
    } else if (definition && (Array.isArray(definition.implicit) || Array.isArray(definition.explicit))) {
      if (definition.implicit) implicit = implicit.concat(definition.implicit);
      if (definition.explicit) explicit = explicit.concat(definition.explicit);
    } else {
      throw new YAMLException2("Schema.extend argument should be a Type, [ Type ], or a schema definition ({ implicit: [...], explicit: [...] })");
    }
    implicit.forEach(function(type2) {
      if (!(type2 instanceof Type2)) {
        throw new YAMLException2("Specified list of YAML types (or a single Type object) contains a non-Type object.");
      }
      if (type2.loadKind && type2.loadKind !== "scalar") {
        throw new YAMLException2("There is a non-scalar type in the implicit list of a schema. Implicit resolving of such types is not supported.");
      }
      if (type2.multi) {
        throw new YAMLException2("There is a multi type in the implicit list of a schema. Multi tags can only be listed as explicit.");
      }
    });
    explicit.forEach(function(type2) {
      if (!(type2 instanceof Type2)) {
        throw new YAMLException2("Specified list of YAML types (or a single Type object) contains a non-Type object.");
      }
    });
    const result = Object.create(Schema2.prototype);
    result.implicit = (this.implicit || []).concat(implicit);
    result.explicit = (this.explicit || []).concat(explicit);
    result.compiledImplicit = compileList(result, "implicit");
    result.compiledExplicit = compileList(result, "explicit");
    result.compiledTypeMap = compileMap(result.compiledImplicit, result.compiledExplicit);
    return result;
  };
  schema = Schema2;
  return schema;
}
var str;
var hasRequiredStr;
function requireStr() {
  if (hasRequiredStr) return str;
  hasRequiredStr = 1;
  const Type2 = requireType();
  str = new Type2("tag:yaml.org,2002:str", {
    kind: "scalar",
    construct: function(data) {
      return data !== null ? data : "";
    }
  });
  return str;
}
var seq;
var hasRequiredSeq;
function requireSeq() {
  if (hasRequiredSeq) return seq;
  hasRequiredSeq = 1;
  const Type2 = requireType();
  seq = new Type2("tag:yaml.org,2002:seq", {
    kind: "sequence",
    construct: function(data) {
      return data !== null ? data : [];
    }
  });
  return seq;
}
var map;
var hasRequiredMap;
function requireMap() {
  if (hasRequiredMap) return map;
  hasRequiredMap = 1;
  const Type2 = requireType();
  map = new Type2("tag:yaml.org,2002:map", {
    kind: "mapping",
    construct: function(data) {
      return data !== null ? data : {};
    }
  });
  return map;
}
var failsafe;
var hasRequiredFailsafe;
function requireFailsafe() {
  if (hasRequiredFailsafe) return failsafe;
  hasRequiredFailsafe = 1;
  const Schema2 = requireSchema();
  failsafe = new Schema2({
    explicit: [
      requireStr(),
      requireSeq(),
      requireMap()
    ]
  });
  return failsafe;
}
var _null;
var hasRequired_null;
function require_null() {
  if (hasRequired_null) return _null;
  hasRequired_null = 1;
  const Type2 = requireType();
  function resolveYamlNull(data) {
    if (data === null) return true;
    const max = data.length;
    return max === 1 && data === "~" || max === 4 && (data === "null" || data === "Null" || data === "NULL");
  }
  function constructYamlNull() {
    return null;
  }
  function isNull(object) {
    return object === null;
  }
  _null = new Type2("tag:yaml.org,2002:null", {
    kind: "scalar",
    resolve: resolveYamlNull,
    construct: constructYamlNull,
    predicate: isNull,
    represent: {
      canonical: function() {
        return "~";
      },
      lowercase: function() {
        return "null";
      },
      uppercase: function() {
        return "NULL";
      },
      camelcase: function() {
        return "Null";
      },
      empty: function() {
        return "";
      }
    },
    defaultStyle: "lowercase"
  });
  return _null;
}
var bool;
var hasRequiredBool;
function requireBool() {
  if (hasRequiredBool) return bool;
  hasRequiredBool = 1;
  const Type2 = requireType();
  function resolveYamlBoolean(data) {
    if (data === null) return false;
    const max = data.length;
    return max === 4 && (data === "true" || data === "True" || data === "TRUE") || max === 5 && (data === "false" || data === "False" || data === "FALSE");
  }
  function constructYamlBoolean(data) {
    return data === "true" || data === "True" || data === "TRUE";
  }
  function isBoolean(object) {
    return Object.prototype.toString.call(object) === "[object Boolean]";
  }
  bool = new Type2("tag:yaml.org,2002:bool", {
    kind: "scalar",
    resolve: resolveYamlBoolean,
    construct: constructYamlBoolean,
    predicate: isBoolean,
    represent: {
      lowercase: function(object) {
        return object ? "true" : "false";
      },
      uppercase: function(object) {
        return object ? "TRUE" : "FALSE";
      },
      camelcase: function(object) {
        return object ? "True" : "False";
      }
    },
    defaultStyle: "lowercase"
  });
  return bool;
}
var int;
var hasRequiredInt;
function requireInt() {
  if (hasRequiredInt) return int;
  hasRequiredInt = 1;
  const common2 = requireCommon();
  const Type2 = requireType();
  function isHexCode(c) {
    return c >= 48 && c <= 57 || c >= 65 && c <= 70 || c >= 97 && c <= 102;
  }
  function isOctCode(c) {
    return c >= 48 && c <= 55;
  }
  function isDecCode(c) {
    return c >= 48 && c <= 57;
  }
  function resolveYamlInteger(data) {
    if (data === null) return false;
    const max = data.length;
    let index = 0;
    let hasDigits = false;
    if (!max) return false;
    let ch = data[index];
    if (ch === "-" || ch === "+") {
      ch = data[++index];
    }
    if (ch === "0") {
      if (index + 1 === max) return true;
      ch = data[++index];
      if (ch === "b") {
        index++;
        for (; index < max; index++) {
          ch = data[index];
          if (ch !== "0" && ch !== "1") return false;
          hasDigits = true;
        }
        return hasDigits && isFinite(parseYamlInteger(data));
      }
      if (ch === "x") {
        index++;
        for (; index < max; index++) {
          if (!isHexCode(data.charCodeAt(index))) return false;
          hasDigits = true;
        }
        return hasDigits && isFinite(parseYamlInteger(data));
      }
      if (ch === "o") {
        index++;
        for (; index < max; index++) {
          if (!isOctCode(data.charCodeAt(index))) return false;
          hasDigits = true;
        }
        return hasDigits && isFinite(parseYamlInteger(data));
      }
    }
    for (; index < max; index++) {
      if (!isDecCode(data.charCodeAt(index))) {
        return false;
      }
      hasDigits = true;
    }
    if (!hasDigits) return false;
    return isFinite(parseYamlInteger(data));
  }
  function parseYamlInteger(data) {
    let value = data;
    let sign = 1;
    let ch = value[0];
    if (ch === "-" || ch === "+") {
      if (ch === "-") sign = -1;
      value = value.slice(1);
      ch = value[0];
    }
    if (value === "0") return 0;
    if (ch === "0") {
      if (value[1] === "b") return sign * parseInt(value.slice(2), 2);
      if (value[1] === "x") return sign * parseInt(value.slice(2), 16);
      if (value[1] === "o") return sign * parseInt(value.slice(2), 8);
    }
    return sign * parseInt(value, 10);
  }
  function constructYamlInteger(data) {
    return parseYamlInteger(data);
  }
  function isInteger(object) {
    return Object.prototype.toString.call(object) === "[object Number]" && (object % 1 === 0 && !common2.isNegativeZero(object));
  }
  int = new Type2("tag:yaml.org,2002:int", {
    kind: "scalar",
    resolve: resolveYamlInteger,
    construct: constructYamlInteger,
    predicate: isInteger,
    represent: {
      binary: function(obj) {
        return obj >= 0 ? "0b" + obj.toString(2) : "-0b" + obj.toString(2).slice(1);
      },
      octal: function(obj) {
        return obj >= 0 ? "0o" + obj.toString(8) : "-0o" + obj.toString(8).slice(1);
      },
      decimal: function(obj) {
        return obj.toString(10);
      },
      hexadecimal: function(obj) {
        return obj >= 0 ? "0x" + obj.toString(16).toUpperCase() : "-0x" + obj.toString(16).toUpperCase().slice(1);
      }
    },
    defaultStyle: "decimal",
    styleAliases: {
      binary: [2, "bin"],
      octal: [8, "oct"],
      decimal: [10, "dec"],
      hexadecimal: [16, "hex"]
    }
  });
  return int;
}
var float;
var hasRequiredFloat;
function requireFloat() {
  if (hasRequiredFloat) return float;
  hasRequiredFloat = 1;
  const common2 = requireCommon();
  const Type2 = requireType();
  const YAML_FLOAT_PATTERN = new RegExp(
    // 2.5e4, 2.5 and integers
    "^(?:[-+]?(?:[0-9]+)(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$"
  );
  const YAML_FLOAT_SPECIAL_PATTERN = new RegExp(
    "^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$"
  );
  function resolveYamlFloat(data) {
    if (data === null) return false;
    if (!YAML_FLOAT_PATTERN.test(data)) {
      return false;
    }
    if (isFinite(parseFloat(data, 10))) {
      return true;
    }
    return YAML_FLOAT_SPECIAL_PATTERN.test(data);
  }
  function constructYamlFloat(data) {
    let value = data.toLowerCase();
    const sign = value[0] === "-" ? -1 : 1;
    if ("+-".indexOf(value[0]) >= 0) {
      value = value.slice(1);
    }
    if (value === ".inf") {
      return sign === 1 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
    } else if (value === ".nan") {
      return NaN;
    }
    return sign * parseFloat(value, 10);
  }
  const SCIENTIFIC_WITHOUT_DOT = /^[-+]?[0-9]+e/;
  function representYamlFloat(object, style) {
    if (isNaN(object)) {
      switch (style) {
        case "lowercase":
          return ".nan";
        case "uppercase":
          return ".NAN";
        case "camelcase":
          return ".NaN";
      }
    } else if (Number.POSITIVE_INFINITY === object) {
      switch (style) {
        case "lowercase":
          return ".inf";
        case "uppercase":
          return ".INF";
        case "camelcase":
          return ".Inf";
      }
    } else if (Number.NEGATIVE_INFINITY === object) {
      switch (style) {
        case "lowercase":
          return "-.inf";
        case "uppercase":
          return "-.INF";
        case "camelcase":
          return "-.Inf";
      }
    } else if (common2.isNegativeZero(object)) {
      return "-0.0";
    }
    const res = object.toString(10);
    return SCIENTIFIC_WITHOUT_DOT.test(res) ? res.replace("e", ".e") : res;
  }
  function isFloat(object) {
    return Object.prototype.toString.call(object) === "[object Number]" && (object % 1 !== 0 || common2.isNegativeZero(object));
  }
  float = new Type2("tag:yaml.org,2002:float", {
    kind: "scalar",
    resolve: resolveYamlFloat,
    construct: constructYamlFloat,
    predicate: isFloat,
    represent: representYamlFloat,
    defaultStyle: "lowercase"
  });
  return float;
}
var json;
var hasRequiredJson;
function requireJson() {
  if (hasRequiredJson) return json;
  hasRequiredJson = 1;
  json = requireFailsafe().extend({
    implicit: [
      require_null(),
      requireBool(),
      requireInt(),
      requireFloat()
    ]
  });
  return json;
}
var core;
var hasRequiredCore;
function requireCore() {
  if (hasRequiredCore) return core;
  hasRequiredCore = 1;
  core = requireJson();
  return core;
}
var timestamp;
var hasRequiredTimestamp;
function requireTimestamp() {
  if (hasRequiredTimestamp) return timestamp;
  hasRequiredTimestamp = 1;
  const Type2 = requireType();
  const YAML_DATE_REGEXP = new RegExp(
    "^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$"
  );
  const YAML_TIMESTAMP_REGEXP = new RegExp(
    "^([0-9][0-9][0-9][0-9])-([0-9][0-9]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$"
  );
  function resolveYamlTimestamp(data) {
    if (data === null) return false;
    if (YAML_DATE_REGEXP.exec(data) !== null) return true;
    if (YAML_TIMESTAMP_REGEXP.exec(data) !== null) return true;
    return false;
  }
  function constructYamlTimestamp(data) {
    let fraction = 0;
    let delta = null;
    let match = YAML_DATE_REGEXP.exec(data);
    if (match === null) match = YAML_TIMESTAMP_REGEXP.exec(data);
    if (match === null) throw new Error("Date resolve error");
    const year = +match[1];
    const month = +match[2] - 1;
    const day = +match[3];
    if (!match[4]) {
      return new Date(Date.UTC(year, month, day));
    }
    const hour = +match[4];
    const minute = +match[5];
    const second = +match[6];
    if (match[7]) {
      fraction = match[7].slice(0, 3);
      while (fraction.length < 3) {
        fraction += "0";
      }
      fraction = +fraction;
    }
    if (match[9]) {
      const tzHour = +match[10];
      const tzMinute = +(match[11] || 0);
      delta = (tzHour * 60 + tzMinute) * 6e4;
      if (match[9] === "-") delta = -delta;
    }
    const date = new Date(Date.UTC(year, month, day, hour, minute, second, fraction));
    if (delta) date.setTime(date.getTime() - delta);
    return date;
  }
  function representYamlTimestamp(object) {
    return object.toISOString();
  }
  timestamp = new Type2("tag:yaml.org,2002:timestamp", {
    kind: "scalar",
    resolve: resolveYamlTimestamp,
    construct: constructYamlTimestamp,
    instanceOf: Date,
    represent: representYamlTimestamp
  });
  return timestamp;
}
var merge;
var hasRequiredMerge;
function requireMerge() {
  if (hasRequiredMerge) return merge;
  hasRequiredMerge = 1;
  const Type2 = requireType();
  function resolveYamlMerge(data) {
    return data === "<<" || data === null;
  }
  merge = new Type2("tag:yaml.org,2002:merge", {
    kind: "scalar",
    resolve: resolveYamlMerge
  });
  return merge;
}
var binary;
var hasRequiredBinary;
function requireBinary() {
  if (hasRequiredBinary) return binary;
  hasRequiredBinary = 1;
  const Type2 = requireType();
  const BASE64_MAP = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=\n\r";
  function resolveYamlBinary(data) {
    if (data === null) return false;
    let bitlen = 0;
    const max = data.length;
    const map2 = BASE64_MAP;
    for (let idx = 0; idx < max; idx++) {
      const code = map2.indexOf(data.charAt(idx));
      if (code > 64) continue;
      if (code < 0) return false;
      bitlen += 6;
    }
    return bitlen % 8 === 0;
  }
  function constructYamlBinary(data) {
    const input = data.replace(/[\r\n=]/g, "");
    const max = input.length;
    const map2 = BASE64_MAP;
    let bits = 0;
    const result = [];
    for (let idx = 0; idx < max; idx++) {
      if (idx % 4 === 0 && idx) {
        result.push(bits >> 16 & 255);
        result.push(bits >> 8 & 255);
        result.push(bits & 255);
      }
      bits = bits << 6 | map2.indexOf(input.charAt(idx));
    }
    const tailbits = max % 4 * 6;
    if (tailbits === 0) {
      result.push(bits >> 16 & 255);
      result.push(bits >> 8 & 255);
      result.push(bits & 255);
    } else if (tailbits === 18) {
      result.push(bits >> 10 & 255);
      result.push(bits >> 2 & 255);
    } else if (tailbits === 12) {
      result.push(bits >> 4 & 255);
    }
    return new Uint8Array(result);
  }
  function representYamlBinary(object) {
    let result = "";
    let bits = 0;
    const max = object.length;
    const map2 = BASE64_MAP;
    for (let idx = 0; idx < max; idx++) {
      if (idx % 3 === 0 && idx) {
        result += map2[bits >> 18 & 63];
        result += map2[bits >> 12 & 63];
        result += map2[bits >> 6 & 63];
        result += map2[bits & 63];
      }
      bits = (bits << 8) + object[idx];
    }
    const tail = max % 3;
    if (tail === 0) {
      result += map2[bits >> 18 & 63];
      result += map2[bits >> 12 & 63];
      result += map2[bits >> 6 & 63];
      result += map2[bits & 63];
    } else if (tail === 2) {
      result += map2[bits >> 10 & 63];
      result += map2[bits >> 4 & 63];
      result += map2[bits << 2 & 63];
      result += map2[64];
    } else if (tail === 1) {
      result += map2[bits >> 2 & 63];
      result += map2[bits << 4 & 63];
      result += map2[64];
      result += map2[64];
    }
    return result;
  }
  function isBinary(obj) {
    return Object.prototype.toString.call(obj) === "[object Uint8Array]";
  }
  binary = new Type2("tag:yaml.org,2002:binary", {
    kind: "scalar",
    resolve: resolveYamlBinary,
    construct: constructYamlBinary,
    predicate: isBinary,
    represent: representYamlBinary
  });
  return binary;
}
var omap;
var hasRequiredOmap;
function requireOmap() {
  if (hasRequiredOmap) return omap;
  hasRequiredOmap = 1;
  const Type2 = requireType();
  const _hasOwnProperty = Object.prototype.hasOwnProperty;
  const _toString = Object.prototype.toString;
  function resolveYamlOmap(data) {
    if (data === null) return true;
    const objectKeys = {};
    const object = data;
    for (let index = 0, length = object.length; index < length; index += 1) {
      const pair = object[index];
      let pairHasKey = false;
      if (_toString.call(pair) !== "[object Object]") return false;
      let pairKey;
      for (pairKey in pair) {
        if (_hasOwnProperty.call(pair, pairKey)) {
          if (!pairHasKey) pairHasKey = true;
          else return false;
        }
      }
      if (!pairHasKey) return false;
      if (_hasOwnProperty.call(objectKeys, pairKey)) return false;
      Object.defineProperty(objectKeys, pairKey, { value: true });
    }
    return true;
  }
  function constructYamlOmap(data) {
    return data !== null ? data : [];
  }
  omap = new Type2("tag:yaml.org,2002:omap", {
    kind: "sequence",
    resolve: resolveYamlOmap,
    construct: constructYamlOmap
  });
  return omap;
}
var pairs;
var hasRequiredPairs;
function requirePairs() {
  if (hasRequiredPairs) return pairs;
  hasRequiredPairs = 1;
  const Type2 = requireType();
  const _toString = Object.prototype.toString;
  function resolveYamlPairs(data) {
    if (data === null) return true;
    const object = data;
    const result = new Array(object.length);
    for (let index = 0, length = object.length; index < length; index += 1) {
      const pair = object[index];
      if (_toString.call(pair) !== "[object Object]") return false;
      const keys = Object.keys(pair);
      if (keys.length !== 1) return false;
      result[index] = [keys[0], pair[keys[0]]];
    }
    return true;
  }
  function constructYamlPairs(data) {
    if (data === null) return [];
    const object = data;
    const result = new Array(object.length);
    for (let index = 0, length = object.length; index < length; index += 1) {
      const pair = object[index];
      const keys = Object.keys(pair);
      result[index] = [keys[0], pair[keys[0]]];
    }
    return result;
  }
  pairs = new Type2("tag:yaml.org,2002:pairs", {
    kind: "sequence",
    resolve: resolveYamlPairs,
    construct: constructYamlPairs
  });
  return pairs;
}
var set;
var hasRequiredSet;
function requireSet() {
  if (hasRequiredSet) return set;
  hasRequiredSet = 1;
  const Type2 = requireType();
  const _hasOwnProperty = Object.prototype.hasOwnProperty;
  function resolveYamlSet(data) {
    if (data === null) return true;
    const object = data;
    for (const key in object) {
      if (_hasOwnProperty.call(object, key)) {
        if (object[key] !== null) return false;
      }
    }
    return true;
  }
  function constructYamlSet(data) {
    return data !== null ? data : {};
  }
  set = new Type2("tag:yaml.org,2002:set", {
    kind: "mapping",
    resolve: resolveYamlSet,
    construct: constructYamlSet
  });
  return set;
}
var _default;
var hasRequired_default;
function require_default() {
  if (hasRequired_default) return _default;
  hasRequired_default = 1;
  _default = requireCore().extend({
    implicit: [
      requireTimestamp(),
      requireMerge()
    ],
    explicit: [
      requireBinary(),
      requireOmap(),
      requirePairs(),
      requireSet()
    ]
  });
  return _default;
}
var hasRequiredLoader;
function requireLoader() {
  if (hasRequiredLoader) return loader;
  hasRequiredLoader = 1;
  const common2 = requireCommon();
  const YAMLException2 = requireException();
  const makeSnippet = requireSnippet();
  const DEFAULT_SCHEMA2 = require_default();
  const _hasOwnProperty = Object.prototype.hasOwnProperty;
  const CONTEXT_FLOW_IN = 1;
  const CONTEXT_FLOW_OUT = 2;
  const CONTEXT_BLOCK_IN = 3;
  const CONTEXT_BLOCK_OUT = 4;
  const CHOMPING_CLIP = 1;
  const CHOMPING_STRIP = 2;
  const CHOMPING_KEEP = 3;
  const MAX_SEQ_KEY_ITEMS = 20;
  const MAX_SEQ_KEY_LENGTH = 256;
  const PATTERN_NON_PRINTABLE = /[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/;
  const PATTERN_NON_ASCII_LINE_BREAKS = /[\x85\u2028\u2029]/;
  const PATTERN_FLOW_INDICATORS = /[,\[\]{}]/;
  const PATTERN_TAG_HANDLE = /^(?:!|!!|![0-9A-Za-z-]+!)$/;
  const PATTERN_TAG_URI = /^(?:!|[^,\[\]{}])(?:%[0-9a-f]{2}|[0-9a-z\-#;/?:@&=+$,_.!~*'()\[\]])*$/i;
  function _class(obj) {
    return Object.prototype.toString.call(obj);
  }
  function isEol(c) {
    return c === 10 || c === 13;
  }
  function isWhiteSpace(c) {
    return c === 9 || c === 32;
  }
  function isWsOrEol(c) {
    return c === 9 || c === 32 || c === 10 || c === 13;
  }
  function isFlowIndicator(c) {
    return c === 44 || c === 91 || c === 93 || c === 123 || c === 125;
  }
  function fromHexCode(c) {
    if (c >= 48 && c <= 57) {
      return c - 48;
    }
    const lc = c | 32;
    if (lc >= 97 && lc <= 102) {
      return lc - 97 + 10;
    }
    return -1;
  }
  function escapedHexLen(c) {
    if (c === 120) {
      return 2;
    }
    if (c === 117) {
      return 4;
    }
    if (c === 85) {
      return 8;
    }
    return 0;
  }
  function fromDecimalCode(c) {
    if (c >= 48 && c <= 57) {
      return c - 48;
    }
    return -1;
  }
  function simpleEscapeSequence(c) {
    switch (c) {
      case 48:
        return "\0";
      case 97:
        return "\x07";
      case 98:
        return "\b";
      case 116:
        return "	";
      case 9:
        return "	";
      case 110:
        return "\n";
      case 118:
        return "\v";
      case 102:
        return "\f";
      case 114:
        return "\r";
      case 101:
        return "\x1B";
      case 32:
        return " ";
      case 34:
        return '"';
      case 47:
        return "/";
      case 92:
        return "\\";
      case 78:
        return "";
      case 95:
        return " ";
      case 76:
        return "\u2028";
      case 80:
        return "\u2029";
      default:
        return "";
    }
  }
  function charFromCodepoint(c) {
    if (c <= 65535) {
      return String.fromCharCode(c);
    }
    return String.fromCharCode(
      (c - 65536 >> 10) + 55296,
      (c - 65536 & 1023) + 56320
    );
  }
  function setProperty(object, key, value) {
    if (key === "__proto__") {
      Object.defineProperty(object, key, {
        configurable: true,
        enumerable: true,
        writable: true,
        value
      });
    } else {
      object[key] = value;
    }
  }
  const simpleEscapeCheck = new Array(256);
  const simpleEscapeMap = new Array(256);
  for (let i = 0; i < 256; i++) {
    simpleEscapeCheck[i] = simpleEscapeSequence(i) ? 1 : 0;
    simpleEscapeMap[i] = simpleEscapeSequence(i);
  }
  function State(input, options) {
    this.input = input;
    this.filename = options["filename"] || null;
    this.schema = options["schema"] || DEFAULT_SCHEMA2;
    this.onWarning = options["onWarning"] || null;
    this.legacy = options["legacy"] || false;
    this.json = options["json"] || false;
    this.listener = options["listener"] || null;
    this.maxDepth = typeof options["maxDepth"] === "number" ? options["maxDepth"] : 100;
    this.maxTotalMergeKeys = typeof options["maxTotalMergeKeys"] === "number" ? options["maxTotalMergeKeys"] : 1e4;
    this.implicitTypes = this.schema.compiledImplicit;
    this.typeMap = this.schema.compiledTypeMap;
    this.length = input.length;
    this.position = 0;
    this.line = 0;
    this.lineStart = 0;
    this.lineIndent = 0;
    this.depth = 0;
    this.totalMergeKeys = 0;
    this.firstTabInLine = -1;
    this.documents = [];
    this.anchorMapTransactions = [];
  }
  function generateError(state, message) {
    const mark = {
      name: state.filename,
      buffer: state.input.slice(0, -1),
      // omit trailing \0
      position: state.position,
      line: state.line,
      column: state.position - state.lineStart
    };
    mark.snippet = makeSnippet(mark);
    return new YAMLException2(message, mark);
  }
  function throwError(state, message) {
    throw generateError(state, message);
  }
  function throwWarning(state, message) {
    if (state.onWarning) {
      state.onWarning.call(null, generateError(state, message));
    }
  }
  function storeAnchor(state, name, value) {
    const transactions = state.anchorMapTransactions;
    if (transactions.length !== 0) {
      const transaction = transactions[transactions.length - 1];
      if (!_hasOwnProperty.call(transaction, name)) {
        transaction[name] = {
          existed: _hasOwnProperty.call(state.anchorMap, name),
          value: state.anchorMap[name]
        };
      }
    }
    state.anchorMap[name] = value;
  }
  function beginAnchorTransaction(state) {
    state.anchorMapTransactions.push(/* @__PURE__ */ Object.create(null));
  }
  function commitAnchorTransaction(state) {
    const transaction = state.anchorMapTransactions.pop();
    const transactions = state.anchorMapTransactions;
    if (transactions.length === 0) return;
    const parent = transactions[transactions.length - 1];
    const names = Object.keys(transaction);
    for (let index = 0, length = names.length; index < length; index += 1) {
      const name = names[index];
      if (!_hasOwnProperty.call(parent, name)) {
        parent[name] = transaction[name];
      }
    }
  }
  function rollbackAnchorTransaction(state) {
    const transaction = state.anchorMapTransactions.pop();
    const names = Object.keys(transaction);
    for (let index = names.length - 1; index >= 0; index -= 1) {
      const entry = transaction[names[index]];
      if (entry.existed) {
        state.anchorMap[names[index]] = entry.value;
      } else {
        delete state.anchorMap[names[index]];
      }
    }
  }
  function snapshotState(state) {
    return {
      position: state.position,
      line: state.line,
      lineStart: state.lineStart,
      lineIndent: state.lineIndent,
      firstTabInLine: state.firstTabInLine,
      tag: state.tag,
      anchor: state.anchor,
      kind: state.kind,
      result: state.result
    };
  }
  function restoreState(state, snapshot) {
    state.position = snapshot.position;
    state.line = snapshot.line;
    state.lineStart = snapshot.lineStart;
    state.lineIndent = snapshot.lineIndent;
    state.firstTabInLine = snapshot.firstTabInLine;
    state.tag = snapshot.tag;
    state.anchor = snapshot.anchor;
    state.kind = snapshot.kind;
    state.result = snapshot.result;
  }
  const directiveHandlers = {
    YAML: function handleYamlDirective(state, name, args) {
      if (state.version !== null) {
        throwError(state, "duplication of %YAML directive");
      }
      if (args.length !== 1) {
        throwError(state, "YAML directive accepts exactly one argument");
      }
      const match = /^([0-9]+)\.([0-9]+)$/.exec(args[0]);
      if (match === null) {
        throwError(state, "ill-formed argument of the YAML directive");
      }
      const major = parseInt(match[1], 10);
      const minor = parseInt(match[2], 10);
      if (major !== 1) {
        throwError(state, "unacceptable YAML version of the document");
      }
      state.version = args[0];
      state.checkLineBreaks = minor < 2;
      if (minor !== 1 && minor !== 2) {
        throwWarning(state, "unsupported YAML version of the document");
      }
    },
    TAG: function handleTagDirective(state, name, args) {
      let prefix;
      if (args.length !== 2) {
        throwError(state, "TAG directive accepts exactly two arguments");
      }
      const handle = args[0];
      prefix = args[1];
      if (!PATTERN_TAG_HANDLE.test(handle)) {
        throwError(state, "ill-formed tag handle (first argument) of the TAG directive");
      }
      if (_hasOwnProperty.call(state.tagMap, handle)) {
        throwError(state, 'there is a previously declared suffix for "' + handle + '" tag handle');
      }
      if (!PATTERN_TAG_URI.test(prefix)) {
        throwError(state, "ill-formed tag prefix (second argument) of the TAG directive");
      }
      try {
        prefix = decodeURIComponent(prefix);
      } catch (err) {
        throwError(state, "tag prefix is malformed: " + prefix);
      }
      state.tagMap[handle] = prefix;
    }
  };
  function captureSegment(state, start, end, checkJson) {
    if (start < end) {
      const _result = state.input.slice(start, end);
      if (checkJson) {
        for (let _position = 0, _length = _result.length; _position < _length; _position += 1) {
          const _character = _result.charCodeAt(_position);
          if (!(_character === 9 || _character >= 32 && _character <= 1114111)) {
            throwError(state, "expected valid JSON character");
          }
        }
      } else if (PATTERN_NON_PRINTABLE.test(_result)) {
        throwError(state, "the stream contains non-printable characters");
      }
      state.result += _result;
    }
  }
  function chargeMergeWork(state) {
    state.totalMergeKeys++;
    if (state.maxTotalMergeKeys !== -1 && state.totalMergeKeys > state.maxTotalMergeKeys) {
      throwError(state, "merge keys exceeded maxTotalMergeKeys (" + state.maxTotalMergeKeys + ")");
    }
  }
  function mergeMappings(state, destination, source, overridableKeys) {
    if (!common2.isObject(source)) {
      throwError(state, "cannot merge mappings; the provided source object is unacceptable");
    }
    chargeMergeWork(state);
    const sourceKeys = Object.keys(source);
    for (let index = 0, quantity = sourceKeys.length; index < quantity; index += 1) {
      const key = sourceKeys[index];
      chargeMergeWork(state);
      if (!_hasOwnProperty.call(destination, key)) {
        setProperty(destination, key, source[key]);
        overridableKeys[key] = true;
      }
    }
  }
  function normalizeKey(key) {
    if (Array.isArray(key)) {
      let result = "";
      for (let index = 0; index < key.length; index++) {
        if (index === MAX_SEQ_KEY_ITEMS || result.length === MAX_SEQ_KEY_LENGTH) return result + "...";
        let item = key[index];
        if (Array.isArray(item)) return null;
        if (index > 0) result += ",";
        const remaining = MAX_SEQ_KEY_LENGTH - result.length;
        if (item === null || item === void 0) {
          item = "";
        } else if (typeof item === "object") {
          const cls = _class(item);
          if (cls === "[object Object]") item = "[object Object]";
          else if (cls === "[object Uint8Array]") item = "[Binary]";
        }
        const part = String(item);
        if (part.length > remaining) return result + part.slice(0, remaining) + "...";
        result += part;
      }
      return result;
    }
    if (typeof key === "object" && key !== null) {
      const cls = _class(key);
      if (cls === "[object Object]") return "[object Object]";
      if (cls === "[object Uint8Array]") return null;
    }
    return String(key);
  }
  function storeMappingPair(state, _result, overridableKeys, keyTag, keyNode, valueNode, startLine, startLineStart, startPos) {
    const normalizedKey = normalizeKey(keyNode);
    if (normalizedKey === null) {
      throwError(state, Array.isArray(keyNode) ? "nested arrays are not supported inside keys" : "binary keys are not supported");
    }
    keyNode = normalizedKey;
    if (_result === null) {
      _result = {};
    }
    if (keyTag === "tag:yaml.org,2002:merge") {
      if (Array.isArray(valueNode)) {
        if (valueNode.length > 100) {
          throwError(state, "abnormal merge sequence size");
        }
        for (let index = 0, quantity = valueNode.length; index < quantity; index += 1) {
          mergeMappings(state, _result, valueNode[index], overridableKeys);
        }
      } else {
        mergeMappings(state, _result, valueNode, overridableKeys);
      }
    } else {
      if (!state.json && !_hasOwnProperty.call(overridableKeys, keyNode) && _hasOwnProperty.call(_result, keyNode)) {
        state.line = startLine || state.line;
        state.lineStart = startLineStart || state.lineStart;
        state.position = startPos || state.position;
        throwError(state, "duplicated mapping key");
      }
      setProperty(_result, keyNode, valueNode);
      delete overridableKeys[keyNode];
    }
    return _result;
  }
  function readLineBreak(state) {
    const ch = state.input.charCodeAt(state.position);
    if (ch === 10) {
      state.position++;
    } else if (ch === 13) {
      state.position++;
      if (state.input.charCodeAt(state.position) === 10) {
        state.position++;
      }
    } else {
      throwError(state, "a line break is expected");
    }
    state.line += 1;
    state.lineStart = state.position;
    state.firstTabInLine = -1;
  }
  function skipSeparationSpace(state, allowComments, checkIndent) {
    let lineBreaks = 0;
    let ch = state.input.charCodeAt(state.position);
    while (ch !== 0) {
      while (isWhiteSpace(ch)) {
        if (ch === 9 && state.firstTabInLine === -1) {
          state.firstTabInLine = state.position;
        }
        ch = state.input.charCodeAt(++state.position);
      }
      if (allowComments && ch === 35) {
        do {
          ch = state.input.charCodeAt(++state.position);
        } while (ch !== 10 && ch !== 13 && ch !== 0);
      }
      if (isEol(ch)) {
        readLineBreak(state);
        ch = state.input.charCodeAt(state.position);
        lineBreaks++;
        state.lineIndent = 0;
        while (ch === 32) {
          state.lineIndent++;
          ch = state.input.charCodeAt(++state.position);
        }
      } else {
        break;
      }
    }
    if (checkIndent !== -1 && lineBreaks !== 0 && state.lineIndent < checkIndent) {
      throwWarning(state, "deficient indentation");
    }
    return lineBreaks;
  }
  function testDocumentSeparator(state) {
    let _position = state.position;
    let ch = state.input.charCodeAt(_position);
    if ((ch === 45 || ch === 46) && ch === state.input.charCodeAt(_position + 1) && ch === state.input.charCodeAt(_position + 2)) {
      _position += 3;
      ch = state.input.charCodeAt(_position);
      if (ch === 0 || isWsOrEol(ch)) {
        return true;
      }
    }
    return false;
  }
  function writeFoldedLines(state, count) {
    if (count === 1) {
      state.result += " ";
    } else if (count > 1) {
      state.result += common2.repeat("\n", count - 1);
    }
  }
  function readPlainScalar(state, nodeIndent, withinFlowCollection) {
    let captureStart;
    let captureEnd;
    let hasPendingContent;
    let _line;
    let _lineStart;
    let _lineIndent;
    const _kind = state.kind;
    const _result = state.result;
    let ch = state.input.charCodeAt(state.position);
    if (isWsOrEol(ch) || isFlowIndicator(ch) || ch === 35 || ch === 38 || ch === 42 || ch === 33 || ch === 124 || ch === 62 || ch === 39 || ch === 34 || ch === 37 || ch === 64 || ch === 96) {
      return false;
    }
    if (ch === 63 || ch === 45) {
      const following = state.input.charCodeAt(state.position + 1);
      if (isWsOrEol(following) || withinFlowCollection && isFlowIndicator(following)) {
        return false;
      }
    }
    state.kind = "scalar";
    state.result = "";
    captureStart = captureEnd = state.position;
    hasPendingContent = false;
    while (ch !== 0) {
      if (ch === 58) {
        const following = state.input.charCodeAt(state.position + 1);
        if (isWsOrEol(following) || withinFlowCollection && isFlowIndicator(following)) {
          break;
        }
      } else if (ch === 35) {
        const preceding = state.input.charCodeAt(state.position - 1);
        if (isWsOrEol(preceding)) {
          break;
        }
      } else if (state.position === state.lineStart && testDocumentSeparator(state) || withinFlowCollection && isFlowIndicator(ch)) {
        break;
      } else if (isEol(ch)) {
        _line = state.line;
        _lineStart = state.lineStart;
        _lineIndent = state.lineIndent;
        skipSeparationSpace(state, false, -1);
        if (state.lineIndent >= nodeIndent) {
          hasPendingContent = true;
          ch = state.input.charCodeAt(state.position);
          continue;
        } else {
          state.position = captureEnd;
          state.line = _line;
          state.lineStart = _lineStart;
          state.lineIndent = _lineIndent;
          break;
        }
      }
      if (hasPendingContent) {
        captureSegment(state, captureStart, captureEnd, false);
        writeFoldedLines(state, state.line - _line);
        captureStart = captureEnd = state.position;
        hasPendingContent = false;
      }
      if (!isWhiteSpace(ch)) {
        captureEnd = state.position + 1;
      }
      ch = state.input.charCodeAt(++state.position);
    }
    captureSegment(state, captureStart, captureEnd, false);
    if (state.result) {
      return true;
    }
    state.kind = _kind;
    state.result = _result;
    return false;
  }
  function readSingleQuotedScalar(state, nodeIndent) {
    let captureStart;
    let captureEnd;
    let ch = state.input.charCodeAt(state.position);
    if (ch !== 39) {
      return false;
    }
    state.kind = "scalar";
    state.result = "";
    state.position++;
    captureStart = captureEnd = state.position;
    while ((ch = state.input.charCodeAt(state.position)) !== 0) {
      if (ch === 39) {
        captureSegment(state, captureStart, state.position, true);
        ch = state.input.charCodeAt(++state.position);
        if (ch === 39) {
          captureStart = state.position;
          state.position++;
          captureEnd = state.position;
        } else {
          return true;
        }
      } else if (isEol(ch)) {
        captureSegment(state, captureStart, captureEnd, true);
        writeFoldedLines(state, skipSeparationSpace(state, false, nodeIndent));
        captureStart = captureEnd = state.position;
      } else if (state.position === state.lineStart && testDocumentSeparator(state)) {
        throwError(state, "unexpected end of the document within a single quoted scalar");
      } else {
        state.position++;
        if (!isWhiteSpace(ch)) {
          captureEnd = state.position;
        }
      }
    }
    throwError(state, "unexpected end of the stream within a single quoted scalar");
  }
  function readDoubleQuotedScalar(state, nodeIndent) {
    let captureStart;
    let captureEnd;
    let tmp;
    let ch = state.input.charCodeAt(state.position);
    if (ch !== 34) {
      return false;
    }
    state.kind = "scalar";
    state.result = "";
    state.position++;
    captureStart = captureEnd = state.position;
    while ((ch = state.input.charCodeAt(state.position)) !== 0) {
      if (ch === 34) {
        captureSegment(state, captureStart, state.position, true);
        state.position++;
        return true;
      } else if (ch === 92) {
        captureSegment(state, captureStart, state.position, true);
        ch = state.input.charCodeAt(++state.position);
        if (isEol(ch)) {
          skipSeparationSpace(state, false, nodeIndent);
        } else if (ch < 256 && simpleEscapeCheck[ch]) {
          state.result += simpleEscapeMap[ch];
          state.position++;
        } else if ((tmp = escapedHexLen(ch)) > 0) {
          let hexLength = tmp;
          let hexResult = 0;
          for (; hexLength > 0; hexLength--) {
            ch = state.input.charCodeAt(++state.position);
            if ((tmp = fromHexCode(ch)) >= 0) {
              hexResult = (hexResult << 4) + tmp;
            } else {
              throwError(state, "expected hexadecimal character");
            }
          }
          state.result += charFromCodepoint(hexResult);
          state.position++;
        } else {
          throwError(state, "unknown escape sequence");
        }
        captureStart = captureEnd = state.position;
      } else if (isEol(ch)) {
        captureSegment(state, captureStart, captureEnd, true);
        writeFoldedLines(state, skipSeparationSpace(state, false, nodeIndent));
        captureStart = captureEnd = state.position;
      } else if (state.position === state.lineStart && testDocumentSeparator(state)) {
        throwError(state, "unexpected end of the document within a double quoted scalar");
      } else {
        state.position++;
        if (!isWhiteSpace(ch)) {
          captureEnd = state.position;
        }
      }
    }
    throwError(state, "unexpected end of the stream within a double quoted scalar");
  }
  function readFlowCollection(state, nodeIndent) {
    let readNext = true;
    let _line;
    let _lineStart;
    let _pos;
    const _tag = state.tag;
    let _result;
    const _anchor = state.anchor;
    let terminator;
    let isPair;
    let isExplicitPair;
    let isMapping;
    const overridableKeys = /* @__PURE__ */ Object.create(null);
    let keyNode;
    let keyTag;
    let valueNode;
    let ch = state.input.charCodeAt(state.position);
    if (ch === 91) {
      terminator = 93;
      isMapping = false;
      _result = [];
    } else if (ch === 123) {
      terminator = 125;
      isMapping = true;
      _result = {};
    } else {
      return false;
    }
    if (state.anchor !== null) {
      storeAnchor(state, state.anchor, _result);
    }
    ch = state.input.charCodeAt(++state.position);
    while (ch !== 0) {
      skipSeparationSpace(state, true, nodeIndent);
      ch = state.input.charCodeAt(state.position);
      if (ch === terminator) {
        state.position++;
        state.tag = _tag;
        state.anchor = _anchor;
        state.kind = isMapping ? "mapping" : "sequence";
        state.result = _result;
        return true;
      } else if (!readNext) {
        throwError(state, "missed comma between flow collection entries");
      } else if (ch === 44) {
        throwError(state, "expected the node content, but found ','");
      }
      keyTag = keyNode = valueNode = null;
      isPair = isExplicitPair = false;
      if (ch === 63) {
        const following = state.input.charCodeAt(state.position + 1);
        if (isWsOrEol(following)) {
          isPair = isExplicitPair = true;
          state.position++;
          skipSeparationSpace(state, true, nodeIndent);
        }
      }
      _line = state.line;
      _lineStart = state.lineStart;
      _pos = state.position;
      composeNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true);
      keyTag = state.tag;
      keyNode = state.result;
      skipSeparationSpace(state, true, nodeIndent);
      ch = state.input.charCodeAt(state.position);
      if ((isExplicitPair || state.line === _line) && ch === 58) {
        isPair = true;
        ch = state.input.charCodeAt(++state.position);
        skipSeparationSpace(state, true, nodeIndent);
        composeNode(state, nodeIndent, CONTEXT_FLOW_IN, false, true);
        valueNode = state.result;
      }
      if (isMapping) {
        storeMappingPair(state, _result, overridableKeys, keyTag, keyNode, valueNode, _line, _lineStart, _pos);
      } else if (isPair) {
        _result.push(storeMappingPair(state, null, overridableKeys, keyTag, keyNode, valueNode, _line, _lineStart, _pos));
      } else {
        _result.push(keyNode);
      }
      skipSeparationSpace(state, true, nodeIndent);
      ch = state.input.charCodeAt(state.position);
      if (ch === 44) {
        readNext = true;
        ch = state.input.charCodeAt(++state.position);
      } else {
        readNext = false;
      }
    }
    throwError(state, "unexpected end of the stream within a flow collection");
  }
  function readBlockScalar(state, nodeIndent) {
    let folding;
    let chomping = CHOMPING_CLIP;
    let didReadContent = false;
    let detectedIndent = false;
    let textIndent = nodeIndent;
    let emptyLines = 0;
    let atMoreIndented = false;
    let tmp;
    let ch = state.input.charCodeAt(state.position);
    if (ch === 124) {
      folding = false;
    } else if (ch === 62) {
      folding = true;
    } else {
      return false;
    }
    state.kind = "scalar";
    state.result = "";
    while (ch !== 0) {
      ch = state.input.charCodeAt(++state.position);
      if (ch === 43 || ch === 45) {
        if (CHOMPING_CLIP === chomping) {
          chomping = ch === 43 ? CHOMPING_KEEP : CHOMPING_STRIP;
        } else {
          throwError(state, "repeat of a chomping mode identifier");
        }
      } else if ((tmp = fromDecimalCode(ch)) >= 0) {
        if (tmp === 0) {
          throwError(state, "bad explicit indentation width of a block scalar; it cannot be less than one");
        } else if (!detectedIndent) {
          textIndent = nodeIndent + tmp - 1;
          detectedIndent = true;
        } else {
          throwError(state, "repeat of an indentation width identifier");
        }
      } else {
        break;
      }
    }
    if (isWhiteSpace(ch)) {
      do {
        ch = state.input.charCodeAt(++state.position);
      } while (isWhiteSpace(ch));
      if (ch === 35) {
        do {
          ch = state.input.charCodeAt(++state.position);
        } while (!isEol(ch) && ch !== 0);
      }
    }
    while (ch !== 0) {
      readLineBreak(state);
      state.lineIndent = 0;
      ch = state.input.charCodeAt(state.position);
      while ((!detectedIndent || state.lineIndent < textIndent) && ch === 32) {
        state.lineIndent++;
        ch = state.input.charCodeAt(++state.position);
      }
      if (!detectedIndent && state.lineIndent > textIndent) {
        textIndent = state.lineIndent;
      }
      if (isEol(ch)) {
        emptyLines++;
        continue;
      }
      if (!detectedIndent && textIndent === 0) {
        throwError(state, "missing indentation for block scalar");
      }
      if (state.lineIndent < textIndent) {
        if (chomping === CHOMPING_KEEP) {
          state.result += common2.repeat("\n", didReadContent ? 1 + emptyLines : emptyLines);
        } else if (chomping === CHOMPING_CLIP) {
          if (didReadContent) {
            state.result += "\n";
          }
        }
        break;
      }
      if (folding) {
        if (isWhiteSpace(ch)) {
          atMoreIndented = true;
          state.result += common2.repeat("\n", didReadContent ? 1 + emptyLines : emptyLines);
        } else if (atMoreIndented) {
          atMoreIndented = false;
          state.result += common2.repeat("\n", emptyLines + 1);
        } else if (emptyLines === 0) {
          if (didReadContent) {
            state.result += " ";
          }
        } else {
          state.result += common2.repeat("\n", emptyLines);
        }
      } else {
        state.result += common2.repeat("\n", didReadContent ? 1 + emptyLines : emptyLines);
      }
      didReadContent = true;
      detectedIndent = true;
      emptyLines = 0;
      const captureStart = state.position;
      while (!isEol(ch) && ch !== 0) {
        ch = state.input.charCodeAt(++state.position);
      }
      captureSegment(state, captureStart, state.position, false);
    }
    return true;
  }
  function readBlockSequence(state, nodeIndent) {
    const _tag = state.tag;
    const _anchor = state.anchor;
    const _result = [];
    let detected = false;
    if (state.firstTabInLine !== -1) return false;
    if (state.anchor !== null) {
      storeAnchor(state, state.anchor, _result);
    }
    let ch = state.input.charCodeAt(state.position);
    while (ch !== 0) {
      if (state.firstTabInLine !== -1) {
        state.position = state.firstTabInLine;
        throwError(state, "tab characters must not be used in indentation");
      }
      if (ch !== 45) {
        break;
      }
      const following = state.input.charCodeAt(state.position + 1);
      if (!isWsOrEol(following)) {
        break;
      }
      detected = true;
      state.position++;
      if (skipSeparationSpace(state, true, -1)) {
        if (state.lineIndent <= nodeIndent) {
          _result.push(null);
          ch = state.input.charCodeAt(state.position);
          continue;
        }
      }
      const _line = state.line;
      composeNode(state, nodeIndent, CONTEXT_BLOCK_IN, false, true);
      _result.push(state.result);
      skipSeparationSpace(state, true, -1);
      ch = state.input.charCodeAt(state.position);
      if ((state.line === _line || state.lineIndent > nodeIndent) && ch !== 0) {
        throwError(state, "bad indentation of a sequence entry");
      } else if (state.lineIndent < nodeIndent) {
        break;
      }
    }
    if (detected) {
      state.tag = _tag;
      state.anchor = _anchor;
      state.kind = "sequence";
      state.result = _result;
      return true;
    }
    return false;
  }
  function readBlockMapping(state, nodeIndent, flowIndent) {
    let allowCompact;
    let _keyLine;
    let _keyLineStart;
    let _keyPos;
    const _tag = state.tag;
    const _anchor = state.anchor;
    const _result = {};
    const overridableKeys = /* @__PURE__ */ Object.create(null);
    let keyTag = null;
    let keyNode = null;
    let valueNode = null;
    let atExplicitKey = false;
    let detected = false;
    if (state.firstTabInLine !== -1) return false;
    if (state.anchor !== null) {
      storeAnchor(state, state.anchor, _result);
    }
    let ch = state.input.charCodeAt(state.position);
    while (ch !== 0) {
      if (!atExplicitKey && state.firstTabInLine !== -1) {
        state.position = state.firstTabInLine;
        throwError(state, "tab characters must not be used in indentation");
      }
      const following = state.input.charCodeAt(state.position + 1);
      const _line = state.line;
      if ((ch === 63 || ch === 58) && isWsOrEol(following)) {
        if (ch === 63) {
          if (atExplicitKey) {
            storeMappingPair(state, _result, overridableKeys, keyTag, keyNode, null, _keyLine, _keyLineStart, _keyPos);
            keyTag = keyNode = valueNode = null;
          }
          detected = true;
          atExplicitKey = true;
          allowCompact = true;
        } else if (atExplicitKey) {
          atExplicitKey = false;
          allowCompact = true;
        } else {
          throwError(state, "incomplete explicit mapping pair; a key node is missed; or followed by a non-tabulated empty line");
        }
        state.position += 1;
        ch = following;
      } else {
        _keyLine = state.line;
        _keyLineStart = state.lineStart;
        _keyPos = state.position;
        if (!composeNode(state, flowIndent, CONTEXT_FLOW_OUT, false, true)) {
          break;
        }
        if (state.line === _line) {
          ch = state.input.charCodeAt(state.position);
          while (isWhiteSpace(ch)) {
            ch = state.input.charCodeAt(++state.position);
          }
          if (ch === 58) {
            ch = state.input.charCodeAt(++state.position);
            if (!isWsOrEol(ch)) {
              throwError(state, "a whitespace character is expected after the key-value separator within a block mapping");
            }
            if (atExplicitKey) {
              storeMappingPair(state, _result, overridableKeys, keyTag, keyNode, null, _keyLine, _keyLineStart, _keyPos);
              keyTag = keyNode = valueNode = null;
            }
            detected = true;
            atExplicitKey = false;
            allowCompact = false;
            keyTag = state.tag;
            keyNode = state.result;
          } else if (detected) {
            throwError(state, "can not read an implicit mapping pair; a colon is missed");
          } else {
            state.tag = _tag;
            state.anchor = _anchor;
            return true;
          }
        } else if (detected) {
          throwError(state, "can not read a block mapping entry; a multiline key may not be an implicit key");
        } else {
          state.tag = _tag;
          state.anchor = _anchor;
          return true;
        }
      }
      if (state.line === _line || state.lineIndent > nodeIndent) {
        if (atExplicitKey) {
          _keyLine = state.line;
          _keyLineStart = state.lineStart;
          _keyPos = state.position;
        }
        if (composeNode(state, nodeIndent, CONTEXT_BLOCK_OUT, true, allowCompact)) {
          if (atExplicitKey) {
            keyNode = state.result;
          } else {
            valueNode = state.result;
          }
        }
        if (!atExplicitKey) {
          storeMappingPair(state, _result, overridableKeys, keyTag, keyNode, valueNode, _keyLine, _keyLineStart, _keyPos);
          keyTag = keyNode = valueNode = null;
        }
        skipSeparationSpace(state, true, -1);
        ch = state.input.charCodeAt(state.position);
      }
      if ((state.line === _line || state.lineIndent > nodeIndent) && ch !== 0) {
        throwError(state, "bad indentation of a mapping entry");
      } else if (state.lineIndent < nodeIndent) {
        break;
      }
    }
    if (atExplicitKey) {
      storeMappingPair(state, _result, overridableKeys, keyTag, keyNode, null, _keyLine, _keyLineStart, _keyPos);
    }
    if (detected) {
      state.tag = _tag;
      state.anchor = _anchor;
      state.kind = "mapping";
      state.result = _result;
    }
    return detected;
  }
  function readTagProperty(state) {
    let isVerbatim = false;
    let isNamed = false;
    let tagHandle;
    let tagName;
    let ch = state.input.charCodeAt(state.position);
    if (ch !== 33) return false;
    if (state.tag !== null) {
      throwError(state, "duplication of a tag property");
    }
    ch = state.input.charCodeAt(++state.position);
    if (ch === 60) {
      isVerbatim = true;
      ch = state.input.charCodeAt(++state.position);
    } else if (ch === 33) {
      isNamed = true;
      tagHandle = "!!";
      ch = state.input.charCodeAt(++state.position);
    } else {
      tagHandle = "!";
    }
    let _position = state.position;
    if (isVerbatim) {
      do {
        ch = state.input.charCodeAt(++state.position);
      } while (ch !== 0 && ch !== 62);
      if (state.position < state.length) {
        tagName = state.input.slice(_position, state.position);
        ch = state.input.charCodeAt(++state.position);
      } else {
        throwError(state, "unexpected end of the stream within a verbatim tag");
      }
    } else {
      while (ch !== 0 && !isWsOrEol(ch)) {
        if (ch === 33) {
          if (!isNamed) {
            tagHandle = state.input.slice(_position - 1, state.position + 1);
            if (!PATTERN_TAG_HANDLE.test(tagHandle)) {
              throwError(state, "named tag handle cannot contain such characters");
            }
            isNamed = true;
            _position = state.position + 1;
          } else {
            throwError(state, "tag suffix cannot contain exclamation marks");
          }
        }
        ch = state.input.charCodeAt(++state.position);
      }
      tagName = state.input.slice(_position, state.position);
      if (PATTERN_FLOW_INDICATORS.test(tagName)) {
        throwError(state, "tag suffix cannot contain flow indicator characters");
      }
    }
    if (tagName && !PATTERN_TAG_URI.test(tagName)) {
      throwError(state, "tag name cannot contain such characters: " + tagName);
    }
    try {
      tagName = decodeURIComponent(tagName);
    } catch (err) {
      throwError(state, "tag name is malformed: " + tagName);
    }
    if (isVerbatim) {
      state.tag = tagName;
    } else if (_hasOwnProperty.call(state.tagMap, tagHandle)) {
      state.tag = state.tagMap[tagHandle] + tagName;
    } else if (tagHandle === "!") {
      state.tag = "!" + tagName;
    } else if (tagHandle === "!!") {
      state.tag = "tag:yaml.org,2002:" + tagName;
    } else {
      throwError(state, 'undeclared tag handle "' + tagHandle + '"');
    }
    return true;
  }
  function readAnchorProperty(state) {
    let ch = state.input.charCodeAt(state.position);
    if (ch !== 38) return false;
    if (state.anchor !== null) {
      throwError(state, "duplication of an anchor property");
    }
    ch = state.input.charCodeAt(++state.position);
    const _position = state.position;
    while (ch !== 0 && !isWsOrEol(ch) && !isFlowIndicator(ch)) {
      ch = state.input.charCodeAt(++state.position);
    }
    if (state.position === _position) {
      throwError(state, "name of an anchor node must contain at least one character");
    }
    state.anchor = state.input.slice(_position, state.position);
    return true;
  }
  function readAlias(state) {
    let ch = state.input.charCodeAt(state.position);
    if (ch !== 42) return false;
    ch = state.input.charCodeAt(++state.position);
    const _position = state.position;
    while (ch !== 0 && !isWsOrEol(ch) && !isFlowIndicator(ch)) {
      ch = state.input.charCodeAt(++state.position);
    }
    if (state.position === _position) {
      throwError(state, "name of an alias node must contain at least one character");
    }
    const alias = state.input.slice(_position, state.position);
    if (!_hasOwnProperty.call(state.anchorMap, alias)) {
      throwError(state, 'unidentified alias "' + alias + '"');
    }
    state.result = state.anchorMap[alias];
    skipSeparationSpace(state, true, -1);
    return true;
  }
  function tryReadBlockMappingFromProperty(state, propertyStart, nodeIndent, flowIndent) {
    const fallbackState = snapshotState(state);
    beginAnchorTransaction(state);
    restoreState(state, propertyStart);
    state.tag = null;
    state.anchor = null;
    state.kind = null;
    state.result = null;
    if (readBlockMapping(state, nodeIndent, flowIndent) && state.kind === "mapping") {
      commitAnchorTransaction(state);
      return true;
    }
    rollbackAnchorTransaction(state);
    restoreState(state, fallbackState);
    return false;
  }
  function composeNode(state, parentIndent, nodeContext, allowToSeek, allowCompact) {
    let allowBlockScalars;
    let allowBlockCollections;
    let indentStatus = 1;
    let atNewLine = false;
    let hasContent = false;
    let propertyStart = null;
    let type2;
    let flowIndent;
    let blockIndent;
    if (state.depth >= state.maxDepth) {
      throwError(state, "nesting exceeded maxDepth (" + state.maxDepth + ")");
    }
    state.depth += 1;
    if (state.listener !== null) {
      state.listener("open", state);
    }
    state.tag = null;
    state.anchor = null;
    state.kind = null;
    state.result = null;
    const allowBlockStyles = allowBlockScalars = allowBlockCollections = CONTEXT_BLOCK_OUT === nodeContext || CONTEXT_BLOCK_IN === nodeContext;
    if (allowToSeek) {
      if (skipSeparationSpace(state, true, -1)) {
        atNewLine = true;
        if (state.lineIndent > parentIndent) {
          indentStatus = 1;
        } else if (state.lineIndent === parentIndent) {
          indentStatus = 0;
        } else if (state.lineIndent < parentIndent) {
          indentStatus = -1;
        }
      }
    }
    if (indentStatus === 1) {
      while (true) {
        const ch = state.input.charCodeAt(state.position);
        const propertyState = snapshotState(state);
        if (atNewLine && (ch === 33 && state.tag !== null || ch === 38 && state.anchor !== null)) {
          break;
        }
        if (!readTagProperty(state) && !readAnchorProperty(state)) {
          break;
        }
        if (propertyStart === null) {
          propertyStart = propertyState;
        }
        if (skipSeparationSpace(state, true, -1)) {
          atNewLine = true;
          allowBlockCollections = allowBlockStyles;
          if (state.lineIndent > parentIndent) {
            indentStatus = 1;
          } else if (state.lineIndent === parentIndent) {
            indentStatus = 0;
          } else if (state.lineIndent < parentIndent) {
            indentStatus = -1;
          }
        } else {
          allowBlockCollections = false;
        }
      }
    }
    if (allowBlockCollections) {
      allowBlockCollections = atNewLine || allowCompact;
    }
    if (indentStatus === 1 || CONTEXT_BLOCK_OUT === nodeContext) {
      if (CONTEXT_FLOW_IN === nodeContext || CONTEXT_FLOW_OUT === nodeContext) {
        flowIndent = parentIndent;
      } else {
        flowIndent = parentIndent + 1;
      }
      blockIndent = state.position - state.lineStart;
      if (indentStatus === 1) {
        if (allowBlockCollections && (readBlockSequence(state, blockIndent) || readBlockMapping(state, blockIndent, flowIndent)) || readFlowCollection(state, flowIndent)) {
          hasContent = true;
        } else {
          const ch = state.input.charCodeAt(state.position);
          if (propertyStart !== null && allowBlockStyles && !allowBlockCollections && ch !== 124 && ch !== 62 && tryReadBlockMappingFromProperty(
            state,
            propertyStart,
            propertyStart.position - propertyStart.lineStart,
            flowIndent
          )) {
            hasContent = true;
          } else if (allowBlockScalars && readBlockScalar(state, flowIndent) || readSingleQuotedScalar(state, flowIndent) || readDoubleQuotedScalar(state, flowIndent)) {
            hasContent = true;
          } else if (readAlias(state)) {
            hasContent = true;
            if (state.tag !== null || state.anchor !== null) {
              throwError(state, "alias node should not have any properties");
            }
          } else if (readPlainScalar(state, flowIndent, CONTEXT_FLOW_IN === nodeContext)) {
            hasContent = true;
            if (state.tag === null) {
              state.tag = "?";
            }
          }
          if (state.anchor !== null) {
            storeAnchor(state, state.anchor, state.result);
          }
        }
      } else if (indentStatus === 0) {
        hasContent = allowBlockCollections && readBlockSequence(state, blockIndent);
      }
    }
    if (state.tag === null) {
      if (state.anchor !== null) {
        storeAnchor(state, state.anchor, state.result);
      }
    } else if (state.tag === "?") {
      if (state.result !== null && state.kind !== "scalar") {
        throwError(state, 'unacceptable node kind for !<?> tag; it should be "scalar", not "' + state.kind + '"');
      }
      for (let typeIndex = 0, typeQuantity = state.implicitTypes.length; typeIndex < typeQuantity; typeIndex += 1) {
        type2 = state.implicitTypes[typeIndex];
        if (type2.resolve(state.result)) {
          state.result = type2.construct(state.result);
          state.tag = type2.tag;
          if (state.anchor !== null) {
            storeAnchor(state, state.anchor, state.result);
          }
          break;
        }
      }
    } else if (state.tag !== "!") {
      if (_hasOwnProperty.call(state.typeMap[state.kind || "fallback"], state.tag)) {
        type2 = state.typeMap[state.kind || "fallback"][state.tag];
      } else {
        type2 = null;
        const typeList = state.typeMap.multi[state.kind || "fallback"];
        for (let typeIndex = 0, typeQuantity = typeList.length; typeIndex < typeQuantity; typeIndex += 1) {
          if (state.tag.slice(0, typeList[typeIndex].tag.length) === typeList[typeIndex].tag) {
            type2 = typeList[typeIndex];
            break;
          }
        }
      }
      if (!type2) {
        throwError(state, "unknown tag !<" + state.tag + ">");
      }
      if (state.result !== null && type2.kind !== state.kind) {
        throwError(state, "unacceptable node kind for !<" + state.tag + '> tag; it should be "' + type2.kind + '", not "' + state.kind + '"');
      }
      if (!type2.resolve(state.result, state.tag)) {
        throwError(state, "cannot resolve a node with !<" + state.tag + "> explicit tag");
      } else {
        state.result = type2.construct(state.result, state.tag);
        if (state.anchor !== null) {
          storeAnchor(state, state.anchor, state.result);
        }
      }
    }
    if (state.listener !== null) {
      state.listener("close", state);
    }
    state.depth -= 1;
    return state.tag !== null || state.anchor !== null || hasContent;
  }
  function readDocument(state) {
    const documentStart = state.position;
    let hasDirectives = false;
    let ch;
    state.version = null;
    state.checkLineBreaks = state.legacy;
    state.tagMap = /* @__PURE__ */ Object.create(null);
    state.anchorMap = /* @__PURE__ */ Object.create(null);
    while ((ch = state.input.charCodeAt(state.position)) !== 0) {
      skipSeparationSpace(state, true, -1);
      ch = state.input.charCodeAt(state.position);
      if (state.lineIndent > 0 || ch !== 37) {
        break;
      }
      hasDirectives = true;
      ch = state.input.charCodeAt(++state.position);
      let _position = state.position;
      while (ch !== 0 && !isWsOrEol(ch)) {
        ch = state.input.charCodeAt(++state.position);
      }
      const directiveName = state.input.slice(_position, state.position);
      const directiveArgs = [];
      if (directiveName.length < 1) {
        throwError(state, "directive name must not be less than one character in length");
      }
      while (ch !== 0) {
        while (isWhiteSpace(ch)) {
          ch = state.input.charCodeAt(++state.position);
        }
        if (ch === 35) {
          do {
            ch = state.input.charCodeAt(++state.position);
          } while (ch !== 0 && !isEol(ch));
          break;
        }
        if (isEol(ch)) break;
        _position = state.position;
        while (ch !== 0 && !isWsOrEol(ch)) {
          ch = state.input.charCodeAt(++state.position);
        }
        directiveArgs.push(state.input.slice(_position, state.position));
      }
      if (ch !== 0) readLineBreak(state);
      if (_hasOwnProperty.call(directiveHandlers, directiveName)) {
        directiveHandlers[directiveName](state, directiveName, directiveArgs);
      } else {
        throwWarning(state, 'unknown document directive "' + directiveName + '"');
      }
    }
    skipSeparationSpace(state, true, -1);
    if (state.lineIndent === 0 && state.input.charCodeAt(state.position) === 45 && state.input.charCodeAt(state.position + 1) === 45 && state.input.charCodeAt(state.position + 2) === 45) {
      state.position += 3;
      skipSeparationSpace(state, true, -1);
    } else if (hasDirectives) {
      throwError(state, "directives end mark is expected");
    }
    composeNode(state, state.lineIndent - 1, CONTEXT_BLOCK_OUT, false, true);
    skipSeparationSpace(state, true, -1);
    if (state.checkLineBreaks && PATTERN_NON_ASCII_LINE_BREAKS.test(state.input.slice(documentStart, state.position))) {
      throwWarning(state, "non-ASCII line breaks are interpreted as content");
    }
    state.documents.push(state.result);
    if (state.position === state.lineStart && testDocumentSeparator(state)) {
      if (state.input.charCodeAt(state.position) === 46) {
        state.position += 3;
        skipSeparationSpace(state, true, -1);
      }
      return;
    }
    if (state.position < state.length - 1) {
      throwError(state, "end of the stream or a document separator is expected");
    }
  }
  function loadDocuments(input, options) {
    input = String(input);
    options = options || {};
    if (input.length !== 0) {
      if (input.charCodeAt(input.length - 1) !== 10 && input.charCodeAt(input.length - 1) !== 13) {
        input += "\n";
      }
      if (input.charCodeAt(0) === 65279) {
        input = input.slice(1);
      }
    }
    const state = new State(input, options);
    const nullpos = input.indexOf("\0");
    if (nullpos !== -1) {
      state.position = nullpos;
      throwError(state, "null byte is not allowed in input");
    }
    state.input += "\0";
    while (state.input.charCodeAt(state.position) === 32) {
      state.lineIndent += 1;
      state.position += 1;
    }
    while (state.position < state.length - 1) {
      readDocument(state);
    }
    return state.documents;
  }
  function loadAll2(input, iterator, options) {
    if (iterator !== null && typeof iterator === "object" && typeof options === "undefined") {
      options = iterator;
      iterator = null;
    }
    const documents = loadDocuments(input, options);
    if (typeof iterator !== "function") {
      return documents;
    }
    for (let index = 0, length = documents.length; index < length; index += 1) {
      iterator(documents[index]);
    }
  }
  function load2(input, options) {
    const documents = loadDocuments(input, options);
    if (documents.length === 0) {
      return void 0;
    } else if (documents.length === 1) {
      return documents[0];
    }
    throw new YAMLException2("expected a single document in the stream, but found more");
  }
  loader.loadAll = loadAll2;
  loader.load = load2;
  return loader;
}
var dumper = {};
var hasRequiredDumper;
function requireDumper() {
  if (hasRequiredDumper) return dumper;
  hasRequiredDumper = 1;
  const common2 = requireCommon();
  const YAMLException2 = requireException();
  const DEFAULT_SCHEMA2 = require_default();
  const _toString = Object.prototype.toString;
  const _hasOwnProperty = Object.prototype.hasOwnProperty;
  const CHAR_BOM = 65279;
  const CHAR_TAB = 9;
  const CHAR_LINE_FEED = 10;
  const CHAR_CARRIAGE_RETURN = 13;
  const CHAR_SPACE = 32;
  const CHAR_EXCLAMATION = 33;
  const CHAR_DOUBLE_QUOTE = 34;
  const CHAR_SHARP = 35;
  const CHAR_PERCENT = 37;
  const CHAR_AMPERSAND = 38;
  const CHAR_SINGLE_QUOTE = 39;
  const CHAR_ASTERISK = 42;
  const CHAR_COMMA = 44;
  const CHAR_MINUS = 45;
  const CHAR_COLON = 58;
  const CHAR_EQUALS = 61;
  const CHAR_GREATER_THAN = 62;
  const CHAR_QUESTION = 63;
  const CHAR_COMMERCIAL_AT = 64;
  const CHAR_LEFT_SQUARE_BRACKET = 91;
  const CHAR_RIGHT_SQUARE_BRACKET = 93;
  const CHAR_GRAVE_ACCENT = 96;
  const CHAR_LEFT_CURLY_BRACKET = 123;
  const CHAR_VERTICAL_LINE = 124;
  const CHAR_RIGHT_CURLY_BRACKET = 125;
  const ESCAPE_SEQUENCES = {};
  ESCAPE_SEQUENCES[0] = "\\0";
  ESCAPE_SEQUENCES[7] = "\\a";
  ESCAPE_SEQUENCES[8] = "\\b";
  ESCAPE_SEQUENCES[9] = "\\t";
  ESCAPE_SEQUENCES[10] = "\\n";
  ESCAPE_SEQUENCES[11] = "\\v";
  ESCAPE_SEQUENCES[12] = "\\f";
  ESCAPE_SEQUENCES[13] = "\\r";
  ESCAPE_SEQUENCES[27] = "\\e";
  ESCAPE_SEQUENCES[34] = '\\"';
  ESCAPE_SEQUENCES[92] = "\\\\";
  ESCAPE_SEQUENCES[133] = "\\N";
  ESCAPE_SEQUENCES[160] = "\\_";
  ESCAPE_SEQUENCES[8232] = "\\L";
  ESCAPE_SEQUENCES[8233] = "\\P";
  const DEPRECATED_BOOLEANS_SYNTAX = [
    "y",
    "Y",
    "yes",
    "Yes",
    "YES",
    "on",
    "On",
    "ON",
    "n",
    "N",
    "no",
    "No",
    "NO",
    "off",
    "Off",
    "OFF"
  ];
  const DEPRECATED_BASE60_SYNTAX = /^[-+]?[0-9_]+(?::[0-9_]+)+(?:\.[0-9_]*)?$/;
  function compileStyleMap(schema2, map2) {
    if (map2 === null) return {};
    const result = {};
    const keys = Object.keys(map2);
    for (let index = 0, length = keys.length; index < length; index += 1) {
      let tag = keys[index];
      let style = String(map2[tag]);
      if (tag.slice(0, 2) === "!!") {
        tag = "tag:yaml.org,2002:" + tag.slice(2);
      }
      const type2 = schema2.compiledTypeMap["fallback"][tag];
      if (type2 && _hasOwnProperty.call(type2.styleAliases, style)) {
        style = type2.styleAliases[style];
      }
      result[tag] = style;
    }
    return result;
  }
  function encodeHex(character) {
    let handle;
    let length;
    const string = character.toString(16).toUpperCase();
    if (character <= 255) {
      handle = "x";
      length = 2;
    } else if (character <= 65535) {
      handle = "u";
      length = 4;
    } else if (character <= 4294967295) {
      handle = "U";
      length = 8;
    } else {
      throw new YAMLException2("code point within a string may not be greater than 0xFFFFFFFF");
    }
    return "\\" + handle + common2.repeat("0", length - string.length) + string;
  }
  const QUOTING_TYPE_SINGLE = 1;
  const QUOTING_TYPE_DOUBLE = 2;
  function State(options) {
    this.schema = options["schema"] || DEFAULT_SCHEMA2;
    this.indent = Math.max(1, options["indent"] || 2);
    this.noArrayIndent = options["noArrayIndent"] || false;
    this.skipInvalid = options["skipInvalid"] || false;
    this.flowLevel = common2.isNothing(options["flowLevel"]) ? -1 : options["flowLevel"];
    this.styleMap = compileStyleMap(this.schema, options["styles"] || null);
    this.sortKeys = options["sortKeys"] || false;
    this.lineWidth = options["lineWidth"] || 80;
    this.noRefs = options["noRefs"] || false;
    this.noCompatMode = options["noCompatMode"] || false;
    this.condenseFlow = options["condenseFlow"] || false;
    this.quotingType = options["quotingType"] === '"' ? QUOTING_TYPE_DOUBLE : QUOTING_TYPE_SINGLE;
    this.forceQuotes = options["forceQuotes"] || false;
    this.replacer = typeof options["replacer"] === "function" ? options["replacer"] : null;
    this.implicitTypes = this.schema.compiledImplicit;
    this.explicitTypes = this.schema.compiledExplicit;
    this.tag = null;
    this.result = "";
    this.duplicates = [];
    this.usedDuplicates = null;
  }
  function indentString(string, spaces) {
    const ind = common2.repeat(" ", spaces);
    let position = 0;
    let result = "";
    const length = string.length;
    while (position < length) {
      let line;
      const next = string.indexOf("\n", position);
      if (next === -1) {
        line = string.slice(position);
        position = length;
      } else {
        line = string.slice(position, next + 1);
        position = next + 1;
      }
      if (line.length && line !== "\n") result += ind;
      result += line;
    }
    return result;
  }
  function generateNextLine(state, level) {
    return "\n" + common2.repeat(" ", state.indent * level);
  }
  function testImplicitResolving(state, str2) {
    for (let index = 0, length = state.implicitTypes.length; index < length; index += 1) {
      const type2 = state.implicitTypes[index];
      if (type2.resolve(str2)) {
        return true;
      }
    }
    return false;
  }
  function isWhitespace(c) {
    return c === CHAR_SPACE || c === CHAR_TAB;
  }
  function isPrintable(c) {
    return c >= 32 && c <= 126 || c >= 161 && c <= 55295 && c !== 8232 && c !== 8233 || c >= 57344 && c <= 65533 && c !== CHAR_BOM || c >= 65536 && c <= 1114111;
  }
  function isNsCharOrWhitespace(c) {
    return isPrintable(c) && c !== CHAR_BOM && // - b-char
    c !== CHAR_CARRIAGE_RETURN && c !== CHAR_LINE_FEED;
  }
  function isPlainSafe(c, prev, inblock) {
    const cIsNsCharOrWhitespace = isNsCharOrWhitespace(c);
    const cIsNsChar = cIsNsCharOrWhitespace && !isWhitespace(c);
    return (
      // ns-plain-safe
      (inblock ? cIsNsCharOrWhitespace : cIsNsCharOrWhitespace && // - c-flow-indicator
      c !== CHAR_COMMA && c !== CHAR_LEFT_SQUARE_BRACKET && c !== CHAR_RIGHT_SQUARE_BRACKET && c !== CHAR_LEFT_CURLY_BRACKET && c !== CHAR_RIGHT_CURLY_BRACKET) && // ns-plain-char
      c !== CHAR_SHARP && // false on '#'
      !(prev === CHAR_COLON && !cIsNsChar) || // false on ': '
      isNsCharOrWhitespace(prev) && !isWhitespace(prev) && c === CHAR_SHARP || // change to true on '[^ ]#'
      prev === CHAR_COLON && cIsNsChar
    );
  }
  function isPlainSafeFirst(c) {
    return isPrintable(c) && c !== CHAR_BOM && !isWhitespace(c) && // - s-white
    // - (c-indicator ::=
    // “-” | “?” | “:” | “,” | “[” | “]” | “{” | “}”
    c !== CHAR_MINUS && c !== CHAR_QUESTION && c !== CHAR_COLON && c !== CHAR_COMMA && c !== CHAR_LEFT_SQUARE_BRACKET && c !== CHAR_RIGHT_SQUARE_BRACKET && c !== CHAR_LEFT_CURLY_BRACKET && c !== CHAR_RIGHT_CURLY_BRACKET && // | “#” | “&” | “*” | “!” | “|” | “=” | “>” | “'” | “"”
    c !== CHAR_SHARP && c !== CHAR_AMPERSAND && c !== CHAR_ASTERISK && c !== CHAR_EXCLAMATION && c !== CHAR_VERTICAL_LINE && c !== CHAR_EQUALS && c !== CHAR_GREATER_THAN && c !== CHAR_SINGLE_QUOTE && c !== CHAR_DOUBLE_QUOTE && // | “%” | “@” | “`”)
    c !== CHAR_PERCENT && c !== CHAR_COMMERCIAL_AT && c !== CHAR_GRAVE_ACCENT;
  }
  function isPlainSafeLast(c) {
    return !isWhitespace(c) && c !== CHAR_COLON;
  }
  function codePointAt(string, pos) {
    const first = string.charCodeAt(pos);
    let second;
    if (first >= 55296 && first <= 56319 && pos + 1 < string.length) {
      second = string.charCodeAt(pos + 1);
      if (second >= 56320 && second <= 57343) {
        return (first - 55296) * 1024 + second - 56320 + 65536;
      }
    }
    return first;
  }
  function needIndentIndicator(string) {
    const leadingSpaceRe = /^\n* /;
    return leadingSpaceRe.test(string);
  }
  const STYLE_PLAIN = 1;
  const STYLE_SINGLE = 2;
  const STYLE_LITERAL = 3;
  const STYLE_FOLDED = 4;
  const STYLE_DOUBLE = 5;
  function chooseScalarStyle(string, singleLineOnly, indentPerLevel, lineWidth, testAmbiguousType, quotingType, forceQuotes, inblock) {
    let i;
    let char = 0;
    let prevChar = null;
    let hasLineBreak = false;
    let hasFoldableLine = false;
    const shouldTrackWidth = lineWidth !== -1;
    let previousLineBreak = -1;
    let plain = isPlainSafeFirst(codePointAt(string, 0)) && isPlainSafeLast(codePointAt(string, string.length - 1));
    if (singleLineOnly || forceQuotes) {
      for (i = 0; i < string.length; char >= 65536 ? i += 2 : i++) {
        char = codePointAt(string, i);
        if (!isPrintable(char)) {
          return STYLE_DOUBLE;
        }
        plain = plain && isPlainSafe(char, prevChar, inblock);
        prevChar = char;
      }
    } else {
      for (i = 0; i < string.length; char >= 65536 ? i += 2 : i++) {
        char = codePointAt(string, i);
        if (char === CHAR_LINE_FEED) {
          hasLineBreak = true;
          if (shouldTrackWidth) {
            hasFoldableLine = hasFoldableLine || // Foldable line = too long, and not more-indented.
            i - previousLineBreak - 1 > lineWidth && string[previousLineBreak + 1] !== " ";
            previousLineBreak = i;
          }
        } else if (!isPrintable(char)) {
          return STYLE_DOUBLE;
        }
        plain = plain && isPlainSafe(char, prevChar, inblock);
        prevChar = char;
      }
      hasFoldableLine = hasFoldableLine || shouldTrackWidth && (i - previousLineBreak - 1 > lineWidth && string[previousLineBreak + 1] !== " ");
    }
    if (!hasLineBreak && !hasFoldableLine) {
      if (plain && !forceQuotes && !testAmbiguousType(string)) {
        return STYLE_PLAIN;
      }
      return quotingType === QUOTING_TYPE_DOUBLE ? STYLE_DOUBLE : STYLE_SINGLE;
    }
    if (indentPerLevel > 9 && needIndentIndicator(string)) {
      return STYLE_DOUBLE;
    }
    if (!forceQuotes) {
      return hasFoldableLine ? STYLE_FOLDED : STYLE_LITERAL;
    }
    return quotingType === QUOTING_TYPE_DOUBLE ? STYLE_DOUBLE : STYLE_SINGLE;
  }
  function writeScalar(state, string, level, iskey, inblock) {
    state.dump = (function() {
      if (string.length === 0) {
        return state.quotingType === QUOTING_TYPE_DOUBLE ? '""' : "''";
      }
      if (!state.noCompatMode) {
        if (DEPRECATED_BOOLEANS_SYNTAX.indexOf(string) !== -1 || DEPRECATED_BASE60_SYNTAX.test(string)) {
          return state.quotingType === QUOTING_TYPE_DOUBLE ? '"' + string + '"' : "'" + string + "'";
        }
      }
      const indent = state.indent * Math.max(1, level);
      const lineWidth = state.lineWidth === -1 ? -1 : Math.max(Math.min(state.lineWidth, 40), state.lineWidth - indent);
      const singleLineOnly = iskey || // No block styles in flow mode.
      state.flowLevel > -1 && level >= state.flowLevel;
      function testAmbiguity(string2) {
        return testImplicitResolving(state, string2);
      }
      switch (chooseScalarStyle(
        string,
        singleLineOnly,
        state.indent,
        lineWidth,
        testAmbiguity,
        state.quotingType,
        state.forceQuotes && !iskey,
        inblock
      )) {
        case STYLE_PLAIN:
          return string;
        case STYLE_SINGLE:
          return "'" + string.replace(/'/g, "''") + "'";
        case STYLE_LITERAL:
          return "|" + blockHeader(string, state.indent) + dropEndingNewline(indentString(string, indent));
        case STYLE_FOLDED:
          return ">" + blockHeader(string, state.indent) + dropEndingNewline(indentString(foldString(string, lineWidth), indent));
        case STYLE_DOUBLE:
          return '"' + escapeString(string) + '"';
        default:
          throw new YAMLException2("impossible error: invalid scalar style");
      }
    })();
  }
  function blockHeader(string, indentPerLevel) {
    const indentIndicator = needIndentIndicator(string) ? String(indentPerLevel) : "";
    const clip = string[string.length - 1] === "\n";
    const keep = clip && (string[string.length - 2] === "\n" || string === "\n");
    const chomp = keep ? "+" : clip ? "" : "-";
    return indentIndicator + chomp + "\n";
  }
  function dropEndingNewline(string) {
    return string[string.length - 1] === "\n" ? string.slice(0, -1) : string;
  }
  function foldString(string, width) {
    const lineRe = /(\n+)([^\n]*)/g;
    let result = (function() {
      let nextLF = string.indexOf("\n");
      nextLF = nextLF !== -1 ? nextLF : string.length;
      lineRe.lastIndex = nextLF;
      return foldLine(string.slice(0, nextLF), width);
    })();
    let prevMoreIndented = string[0] === "\n" || string[0] === " ";
    let moreIndented;
    let match;
    while (match = lineRe.exec(string)) {
      const prefix = match[1];
      const line = match[2];
      moreIndented = line[0] === " ";
      result += prefix + (!prevMoreIndented && !moreIndented && line !== "" ? "\n" : "") + foldLine(line, width);
      prevMoreIndented = moreIndented;
    }
    return result;
  }
  function foldLine(line, width) {
    if (line === "" || line[0] === " ") return line;
    const breakRe = / [^ ]/g;
    let match;
    let start = 0;
    let end;
    let curr = 0;
    let next = 0;
    let result = "";
    while (match = breakRe.exec(line)) {
      next = match.index;
      if (next - start > width) {
        end = curr > start ? curr : next;
        result += "\n" + line.slice(start, end);
        start = end + 1;
      }
      curr = next;
    }
    result += "\n";
    if (line.length - start > width && curr > start) {
      result += line.slice(start, curr) + "\n" + line.slice(curr + 1);
    } else {
      result += line.slice(start);
    }
    return result.slice(1);
  }
  function escapeString(string) {
    let result = "";
    let char = 0;
    for (let i = 0; i < string.length; char >= 65536 ? i += 2 : i++) {
      char = codePointAt(string, i);
      const escapeSeq = ESCAPE_SEQUENCES[char];
      if (!escapeSeq && isPrintable(char)) {
        result += string[i];
        if (char >= 65536) result += string[i + 1];
      } else {
        result += escapeSeq || encodeHex(char);
      }
    }
    return result;
  }
  function writeFlowSequence(state, level, object) {
    let _result = "";
    const _tag = state.tag;
    for (let index = 0, length = object.length; index < length; index += 1) {
      let value = object[index];
      if (state.replacer) {
        value = state.replacer.call(object, String(index), value);
      }
      if (writeNode(state, level, value, false, false) || typeof value === "undefined" && writeNode(state, level, null, false, false)) {
        if (_result !== "") _result += "," + (!state.condenseFlow ? " " : "");
        _result += state.dump;
      }
    }
    state.tag = _tag;
    state.dump = "[" + _result + "]";
  }
  function writeBlockSequence(state, level, object, compact) {
    let _result = "";
    const _tag = state.tag;
    for (let index = 0, length = object.length; index < length; index += 1) {
      let value = object[index];
      if (state.replacer) {
        value = state.replacer.call(object, String(index), value);
      }
      if (writeNode(state, level + 1, value, true, true, false, true) || typeof value === "undefined" && writeNode(state, level + 1, null, true, true, false, true)) {
        if (!compact || _result !== "") {
          _result += generateNextLine(state, level);
        }
        if (state.dump && CHAR_LINE_FEED === state.dump.charCodeAt(0)) {
          _result += "-";
        } else {
          _result += "- ";
        }
        _result += state.dump;
      }
    }
    state.tag = _tag;
    state.dump = _result || "[]";
  }
  function writeFlowMapping(state, level, object) {
    let _result = "";
    const _tag = state.tag;
    const objectKeyList = Object.keys(object);
    for (let index = 0, length = objectKeyList.length; index < length; index += 1) {
      let pairBuffer = "";
      if (_result !== "") pairBuffer += ", ";
      if (state.condenseFlow) pairBuffer += '"';
      const objectKey = objectKeyList[index];
      let objectValue = object[objectKey];
      if (state.replacer) {
        objectValue = state.replacer.call(object, objectKey, objectValue);
      }
      if (!writeNode(state, level, objectKey, false, false)) {
        continue;
      }
      if (state.dump.length > 1024) pairBuffer += "? ";
      pairBuffer += state.dump + (state.condenseFlow ? '"' : "") + ":" + (state.condenseFlow ? "" : " ");
      if (!writeNode(state, level, objectValue, false, false)) {
        continue;
      }
      pairBuffer += state.dump;
      _result += pairBuffer;
    }
    state.tag = _tag;
    state.dump = "{" + _result + "}";
  }
  function writeBlockMapping(state, level, object, compact) {
    let _result = "";
    const _tag = state.tag;
    const objectKeyList = Object.keys(object);
    if (state.sortKeys === true) {
      objectKeyList.sort();
    } else if (typeof state.sortKeys === "function") {
      objectKeyList.sort(state.sortKeys);
    } else if (state.sortKeys) {
      throw new YAMLException2("sortKeys must be a boolean or a function");
    }
    for (let index = 0, length = objectKeyList.length; index < length; index += 1) {
      let pairBuffer = "";
      if (!compact || _result !== "") {
        pairBuffer += generateNextLine(state, level);
      }
      const objectKey = objectKeyList[index];
      let objectValue = object[objectKey];
      if (state.replacer) {
        objectValue = state.replacer.call(object, objectKey, objectValue);
      }
      if (!writeNode(state, level + 1, objectKey, true, true, true)) {
        continue;
      }
      const explicitPair = state.tag !== null && state.tag !== "?" || state.dump && state.dump.length > 1024;
      if (explicitPair) {
        if (state.dump && CHAR_LINE_FEED === state.dump.charCodeAt(0)) {
          pairBuffer += "?";
        } else {
          pairBuffer += "? ";
        }
      }
      pairBuffer += state.dump;
      if (explicitPair) {
        pairBuffer += generateNextLine(state, level);
      }
      if (!writeNode(state, level + 1, objectValue, true, explicitPair)) {
        continue;
      }
      if (state.dump && CHAR_LINE_FEED === state.dump.charCodeAt(0)) {
        pairBuffer += ":";
      } else {
        pairBuffer += ": ";
      }
      pairBuffer += state.dump;
      _result += pairBuffer;
    }
    state.tag = _tag;
    state.dump = _result || "{}";
  }
  function detectType(state, object, explicit) {
    const typeList = explicit ? state.explicitTypes : state.implicitTypes;
    for (let index = 0, length = typeList.length; index < length; index += 1) {
      const type2 = typeList[index];
      if ((type2.instanceOf || type2.predicate) && (!type2.instanceOf || typeof object === "object" && object instanceof type2.instanceOf) && (!type2.predicate || type2.predicate(object))) {
        if (explicit) {
          if (type2.multi && type2.representName) {
            state.tag = type2.representName(object);
          } else {
            state.tag = type2.tag;
          }
        } else {
          state.tag = "?";
        }
        if (type2.represent) {
          const style = state.styleMap[type2.tag] || type2.defaultStyle;
          let _result;
          if (_toString.call(type2.represent) === "[object Function]") {
            _result = type2.represent(object, style);
          } else if (_hasOwnProperty.call(type2.represent, style)) {
            _result = type2.represent[style](object, style);
          } else {
            throw new YAMLException2("!<" + type2.tag + '> tag resolver accepts not "' + style + '" style');
          }
          state.dump = _result;
        }
        return true;
      }
    }
    return false;
  }
  function writeNode(state, level, object, block, compact, iskey, isblockseq) {
    state.tag = null;
    state.dump = object;
    if (!detectType(state, object, false)) {
      detectType(state, object, true);
    }
    const type2 = _toString.call(state.dump);
    const inblock = block;
    if (block) {
      block = state.flowLevel < 0 || state.flowLevel > level;
    }
    const objectOrArray = type2 === "[object Object]" || type2 === "[object Array]";
    let duplicateIndex;
    let duplicate;
    if (objectOrArray) {
      duplicateIndex = state.duplicates.indexOf(object);
      duplicate = duplicateIndex !== -1;
    }
    if (state.tag !== null && state.tag !== "?" || duplicate || state.indent !== 2 && level > 0) {
      compact = false;
    }
    if (duplicate && state.usedDuplicates[duplicateIndex]) {
      state.dump = "*ref_" + duplicateIndex;
    } else {
      if (objectOrArray && duplicate && !state.usedDuplicates[duplicateIndex]) {
        state.usedDuplicates[duplicateIndex] = true;
      }
      if (type2 === "[object Object]") {
        if (block && Object.keys(state.dump).length !== 0) {
          writeBlockMapping(state, level, state.dump, compact);
          if (duplicate) {
            state.dump = "&ref_" + duplicateIndex + state.dump;
          }
        } else {
          writeFlowMapping(state, level, state.dump);
          if (duplicate) {
            state.dump = "&ref_" + duplicateIndex + " " + state.dump;
          }
        }
      } else if (type2 === "[object Array]") {
        if (block && state.dump.length !== 0) {
          if (state.noArrayIndent && !isblockseq && level > 0) {
            writeBlockSequence(state, level - 1, state.dump, compact);
          } else {
            writeBlockSequence(state, level, state.dump, compact);
          }
          if (duplicate) {
            state.dump = "&ref_" + duplicateIndex + state.dump;
          }
        } else {
          writeFlowSequence(state, level, state.dump);
          if (duplicate) {
            state.dump = "&ref_" + duplicateIndex + " " + state.dump;
          }
        }
      } else if (type2 === "[object String]") {
        if (state.tag !== "?") {
          writeScalar(state, state.dump, level, iskey, inblock);
        }
      } else if (type2 === "[object Undefined]") {
        return false;
      } else {
        if (state.skipInvalid) return false;
        throw new YAMLException2("unacceptable kind of an object to dump " + type2);
      }
      if (state.tag !== null && state.tag !== "?") {
        let tagStr = encodeURI(
          state.tag[0] === "!" ? state.tag.slice(1) : state.tag
        ).replace(/!/g, "%21");
        if (state.tag[0] === "!") {
          tagStr = "!" + tagStr;
        } else if (tagStr.slice(0, 18) === "tag:yaml.org,2002:") {
          tagStr = "!!" + tagStr.slice(18);
        } else {
          tagStr = "!<" + tagStr + ">";
        }
        state.dump = tagStr + " " + state.dump;
      }
    }
    return true;
  }
  function getDuplicateReferences(object, state) {
    const objects = [];
    const duplicatesIndexes = [];
    inspectNode(object, objects, duplicatesIndexes);
    const length = duplicatesIndexes.length;
    for (let index = 0; index < length; index += 1) {
      state.duplicates.push(objects[duplicatesIndexes[index]]);
    }
    state.usedDuplicates = new Array(length);
  }
  function inspectNode(object, objects, duplicatesIndexes) {
    if (object !== null && typeof object === "object") {
      const index = objects.indexOf(object);
      if (index !== -1) {
        if (duplicatesIndexes.indexOf(index) === -1) {
          duplicatesIndexes.push(index);
        }
      } else {
        objects.push(object);
        if (Array.isArray(object)) {
          for (let i = 0, length = object.length; i < length; i += 1) {
            inspectNode(object[i], objects, duplicatesIndexes);
          }
        } else {
          const objectKeyList = Object.keys(object);
          for (let i = 0, length = objectKeyList.length; i < length; i += 1) {
            inspectNode(object[objectKeyList[i]], objects, duplicatesIndexes);
          }
        }
      }
    }
  }
  function dump2(input, options) {
    options = options || {};
    const state = new State(options);
    if (!state.noRefs) getDuplicateReferences(input, state);
    let value = input;
    if (state.replacer) {
      value = state.replacer.call({ "": value }, "", value);
    }
    if (writeNode(state, 0, value, true, true)) return state.dump + "\n";
    return "";
  }
  dumper.dump = dump2;
  return dumper;
}
var hasRequiredJsYaml;
function requireJsYaml() {
  if (hasRequiredJsYaml) return jsYaml;
  hasRequiredJsYaml = 1;
  const loader2 = requireLoader();
  const dumper2 = requireDumper();
  function renamed(from, to) {
    return function() {
      throw new Error("Function yaml." + from + " is removed in js-yaml 4. Use yaml." + to + " instead, which is now safe by default.");
    };
  }
  jsYaml.Type = requireType();
  jsYaml.Schema = requireSchema();
  jsYaml.FAILSAFE_SCHEMA = requireFailsafe();
  jsYaml.JSON_SCHEMA = requireJson();
  jsYaml.CORE_SCHEMA = requireCore();
  jsYaml.DEFAULT_SCHEMA = require_default();
  jsYaml.load = loader2.load;
  jsYaml.loadAll = loader2.loadAll;
  jsYaml.dump = dumper2.dump;
  jsYaml.YAMLException = requireException();
  jsYaml.types = {
    binary: requireBinary(),
    float: requireFloat(),
    map: requireMap(),
    null: require_null(),
    pairs: requirePairs(),
    set: requireSet(),
    timestamp: requireTimestamp(),
    bool: requireBool(),
    int: requireInt(),
    merge: requireMerge(),
    omap: requireOmap(),
    seq: requireSeq(),
    str: requireStr()
  };
  jsYaml.safeLoad = renamed("safeLoad", "load");
  jsYaml.safeLoadAll = renamed("safeLoadAll", "loadAll");
  jsYaml.safeDump = renamed("safeDump", "dump");
  return jsYaml;
}
var jsYamlExports = requireJsYaml();
const yaml = /* @__PURE__ */ getDefaultExportFromCjs(jsYamlExports);
const {
  Type,
  Schema,
  FAILSAFE_SCHEMA,
  JSON_SCHEMA,
  CORE_SCHEMA,
  DEFAULT_SCHEMA,
  load,
  loadAll,
  dump,
  YAMLException,
  types,
  safeLoad,
  safeLoadAll,
  safeDump
} = yaml;

//# sourceMappingURL=js-yaml.mjs.map


/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		// no module.id needed
/******/ 		// no module.loaded needed
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/******/ // expose the modules object (__webpack_modules__)
/******/ __nccwpck_require__.m = __webpack_modules__;
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/******/ /* webpack/runtime/async module */
/******/ (() => {
/******/ 	var webpackQueues = typeof Symbol === "function" ? Symbol("webpack queues") : "__webpack_queues__";
/******/ 	var webpackExports = typeof Symbol === "function" ? Symbol("webpack exports") : "__webpack_exports__";
/******/ 	var webpackError = typeof Symbol === "function" ? Symbol("webpack error") : "__webpack_error__";
/******/ 	var resolveQueue = (queue) => {
/******/ 		if(queue && queue.d < 1) {
/******/ 			queue.d = 1;
/******/ 			queue.forEach((fn) => (fn.r--));
/******/ 			queue.forEach((fn) => (fn.r-- ? fn.r++ : fn()));
/******/ 		}
/******/ 	}
/******/ 	var wrapDeps = (deps) => (deps.map((dep) => {
/******/ 		if(dep !== null && typeof dep === "object") {
/******/ 			if(dep[webpackQueues]) return dep;
/******/ 			if(dep.then) {
/******/ 				var queue = [];
/******/ 				queue.d = 0;
/******/ 				dep.then((r) => {
/******/ 					obj[webpackExports] = r;
/******/ 					resolveQueue(queue);
/******/ 				}, (e) => {
/******/ 					obj[webpackError] = e;
/******/ 					resolveQueue(queue);
/******/ 				});
/******/ 				var obj = {};
/******/ 				obj[webpackQueues] = (fn) => (fn(queue));
/******/ 				return obj;
/******/ 			}
/******/ 		}
/******/ 		var ret = {};
/******/ 		ret[webpackQueues] = x => {};
/******/ 		ret[webpackExports] = dep;
/******/ 		return ret;
/******/ 	}));
/******/ 	__nccwpck_require__.a = (module, body, hasAwait) => {
/******/ 		var queue;
/******/ 		hasAwait && ((queue = []).d = -1);
/******/ 		var depQueues = new Set();
/******/ 		var exports = module.exports;
/******/ 		var currentDeps;
/******/ 		var outerResolve;
/******/ 		var reject;
/******/ 		var promise = new Promise((resolve, rej) => {
/******/ 			reject = rej;
/******/ 			outerResolve = resolve;
/******/ 		});
/******/ 		promise[webpackExports] = exports;
/******/ 		promise[webpackQueues] = (fn) => (queue && fn(queue), depQueues.forEach(fn), promise["catch"](x => {}));
/******/ 		module.exports = promise;
/******/ 		body((deps) => {
/******/ 			currentDeps = wrapDeps(deps);
/******/ 			var fn;
/******/ 			var getResult = () => (currentDeps.map((d) => {
/******/ 				if(d[webpackError]) throw d[webpackError];
/******/ 				return d[webpackExports];
/******/ 			}))
/******/ 			var promise = new Promise((resolve) => {
/******/ 				fn = () => (resolve(getResult));
/******/ 				fn.r = 0;
/******/ 				var fnQueue = (q) => (q !== queue && !depQueues.has(q) && (depQueues.add(q), q && !q.d && (fn.r++, q.push(fn))));
/******/ 				currentDeps.map((dep) => (dep[webpackQueues](fnQueue)));
/******/ 			});
/******/ 			return fn.r ? promise : getResult();
/******/ 		}, (err) => ((err ? reject(promise[webpackError] = err) : outerResolve(exports)), resolveQueue(queue)));
/******/ 		queue && queue.d < 0 && (queue.d = 0);
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/compat get default export */
/******/ (() => {
/******/ 	// getDefaultExport function for compatibility with non-harmony modules
/******/ 	__nccwpck_require__.n = (module) => {
/******/ 		var getter = module && module.__esModule ?
/******/ 			() => (module['default']) :
/******/ 			() => (module);
/******/ 		__nccwpck_require__.d(getter, { a: getter });
/******/ 		return getter;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/create fake namespace object */
/******/ (() => {
/******/ 	var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 	var leafPrototypes;
/******/ 	// create a fake namespace object
/******/ 	// mode & 1: value is a module id, require it
/******/ 	// mode & 2: merge all properties of value into the ns
/******/ 	// mode & 4: return value when already ns object
/******/ 	// mode & 16: return value when it's Promise-like
/******/ 	// mode & 8|1: behave like require
/******/ 	__nccwpck_require__.t = function(value, mode) {
/******/ 		if(mode & 1) value = this(value);
/******/ 		if(mode & 8) return value;
/******/ 		if(typeof value === 'object' && value) {
/******/ 			if((mode & 4) && value.__esModule) return value;
/******/ 			if((mode & 16) && typeof value.then === 'function') return value;
/******/ 		}
/******/ 		var ns = Object.create(null);
/******/ 		__nccwpck_require__.r(ns);
/******/ 		var def = {};
/******/ 		leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 		for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 			Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 		}
/******/ 		def['default'] = () => (value);
/******/ 		__nccwpck_require__.d(ns, def);
/******/ 		return ns;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/ensure chunk */
/******/ (() => {
/******/ 	__nccwpck_require__.f = {};
/******/ 	// This file contains only the entry chunk.
/******/ 	// The chunk loading function for additional chunks
/******/ 	__nccwpck_require__.e = (chunkId) => {
/******/ 		return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 			__nccwpck_require__.f[key](chunkId, promises);
/******/ 			return promises;
/******/ 		}, []));
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/get javascript chunk filename */
/******/ (() => {
/******/ 	// This function allow to reference async chunks
/******/ 	__nccwpck_require__.u = (chunkId) => {
/******/ 		// return url for filenames based on template
/******/ 		return "" + chunkId + ".index.js";
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/******/ /* webpack/runtime/make namespace object */
/******/ (() => {
/******/ 	// define __esModule on exports
/******/ 	__nccwpck_require__.r = (exports) => {
/******/ 		if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 			Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 		}
/******/ 		Object.defineProperty(exports, '__esModule', { value: true });
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/import chunk loading */
/******/ (() => {
/******/ 	// no baseURI
/******/ 	
/******/ 	// object to store loaded and loading chunks
/******/ 	// undefined = chunk not loaded, null = chunk preloaded/prefetched
/******/ 	// [resolve, Promise] = chunk loading, 0 = chunk loaded
/******/ 	var installedChunks = {
/******/ 		792: 0
/******/ 	};
/******/ 	
/******/ 	var installChunk = (data) => {
/******/ 		var {ids, modules, runtime} = data;
/******/ 		// add "modules" to the modules object,
/******/ 		// then flag all "ids" as loaded and fire callback
/******/ 		var moduleId, chunkId, i = 0;
/******/ 		for(moduleId in modules) {
/******/ 			if(__nccwpck_require__.o(modules, moduleId)) {
/******/ 				__nccwpck_require__.m[moduleId] = modules[moduleId];
/******/ 			}
/******/ 		}
/******/ 		if(runtime) runtime(__nccwpck_require__);
/******/ 		for(;i < ids.length; i++) {
/******/ 			chunkId = ids[i];
/******/ 			if(__nccwpck_require__.o(installedChunks, chunkId) && installedChunks[chunkId]) {
/******/ 				installedChunks[chunkId][0]();
/******/ 			}
/******/ 			installedChunks[ids[i]] = 0;
/******/ 		}
/******/ 	
/******/ 	}
/******/ 	
/******/ 	__nccwpck_require__.f.j = (chunkId, promises) => {
/******/ 			// import() chunk loading for javascript
/******/ 			var installedChunkData = __nccwpck_require__.o(installedChunks, chunkId) ? installedChunks[chunkId] : undefined;
/******/ 			if(installedChunkData !== 0) { // 0 means "already installed".
/******/ 	
/******/ 				// a Promise means "currently loading".
/******/ 				if(installedChunkData) {
/******/ 					promises.push(installedChunkData[1]);
/******/ 				} else {
/******/ 					if(true) { // all chunks have JS
/******/ 						// setup Promise in chunk cache
/******/ 						var promise = import("./" + __nccwpck_require__.u(chunkId)).then(installChunk, (e) => {
/******/ 							if(installedChunks[chunkId] !== 0) installedChunks[chunkId] = undefined;
/******/ 							throw e;
/******/ 						});
/******/ 						var promise = Promise.race([promise, new Promise((resolve) => (installedChunkData = installedChunks[chunkId] = [resolve]))])
/******/ 						promises.push(installedChunkData[1] = promise);
/******/ 					}
/******/ 				}
/******/ 			}
/******/ 	};
/******/ 	
/******/ 	// no prefetching
/******/ 	
/******/ 	// no preloaded
/******/ 	
/******/ 	// no external install chunk
/******/ 	
/******/ 	// no on chunks loaded
/******/ })();
/******/ 
/************************************************************************/
/******/ 
/******/ // startup
/******/ // Load entry module and return exports
/******/ // This entry module used 'module' so it can't be inlined
/******/ var __webpack_exports__ = __nccwpck_require__(1730);
/******/ __webpack_exports__ = await __webpack_exports__;
/******/ 
