export const id = 318;
export const ids = [318];
export const modules = {

/***/ 7318:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   keepComment: () => (/* binding */ keepComment)
/* harmony export */ });
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2413);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3871);
// Loaded only when a comment is asked for: Octokit is large.



const MAX_BYTES = 65_000;
/** Creates or updates this step's comment. `identity` tells it from other steps' comments. False outside a pull request. */
async function keepComment(report, identity, token, signal) {
    const { pull_request, issue } = _actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.payload;
    const issue_number = pull_request?.number ?? (issue?.pull_request ? issue.number : undefined);
    if (!issue_number)
        return false;
    const marker = `<!-- helm-gate ${(0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.createHash)('sha256').update(identity).digest('hex').slice(0, 16)} -->`;
    const body = `${marker}\n${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .renderMarkdown */ .G)(report, MAX_BYTES)}`;
    // The API's address comes from GITHUB_API_URL, which is how GitHub Enterprise is reached.
    const { rest, paginate } = (0,_actions_github__WEBPACK_IMPORTED_MODULE_0__/* .getOctokit */ .Q)(token);
    const thread = { ..._actions_github__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._.repo, request: { signal } };
    for await (const { data } of paginate.iterator(rest.issues.listComments, {
        ...thread,
        issue_number,
        per_page: 100,
    })) {
        // A reply that quotes the comment holds the marker too, but not at its start.
        const own = data.find((comment) => comment.body?.startsWith(marker));
        if (!own)
            continue;
        await rest.issues.updateComment({ ...thread, comment_id: own.id, body });
        return true;
    }
    await rest.issues.createComment({ ...thread, issue_number, body });
    return true;
}


/***/ })

};
