id: inotify-limit
cause: inotify-limit
title: Your programs watch more folders than the kernel allows
summary: >-
  A library asked to be told of changed files, and your user has no inotify watches or instances
  left. Despite the error's number, neither the disk nor `ulimit -n` is the usual limit here.
explanation: >-
  The kernel counts both for each user, over all their programs on the machine, so an editor's remote
  server can use up what a job needs. A recursive watcher takes one watch for each folder, which adds up
  quickly where it is pointed at a data set.
general: true
signatures:
  - match: 'inotify (watch|instance) limit reached'
    strength: decisive
symptoms:
  - the file watcher fails although the disk has room
  - watchdog cannot start its observer on a shared server
  - max_user_watches or max_user_instances is too low
fixes:
  - text: Close your other programs that watch files on this machine, such as editors' servers and old dashboards.
  - text: Raise the limits. In a container, do it on the host.
    command: sudo sysctl fs.inotify.max_user_instances=8192 fs.inotify.max_user_watches=524288
    root: true
sources:
  - title: watchdog's source, where both errors are raised
    url: https://github.com/gorakhargosh/watchdog/blob/master/src/watchdog/observers/inotify_c.py
examples:
  - |
    OSError: [Errno 24] inotify instance limit reached
  - |
    OSError: [Errno 28] inotify watch limit reached
lookalikes:
  - |
    fs.inotify.max_user_watches = 524288
