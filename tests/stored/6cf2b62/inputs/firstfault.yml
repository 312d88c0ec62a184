threshold: 0.1
labels:
  diagnosed: [triaged]
  uncertain: needs-check
  need-log: [needs-log]
ignore_labels: [enhancement]
ignore_authors: [dependabot]
dry_run: false
cases: .github/firstfault
