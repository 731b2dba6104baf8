// Shown in place of a page until Python is up. If it cannot start, the reload says why.
const reload = () => location.reload();
fetch(`${document.body.dataset.root}healthz`).then(reload, reload);
