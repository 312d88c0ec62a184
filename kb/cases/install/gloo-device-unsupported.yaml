id: gloo-device-unsupported
cause: backend-unavailable
title: This build of Gloo has no usable network transport
summary: >-
  The message mentions the host name, but Gloo failed earlier, when it looked for a transport to
  use. It is reported with Windows builds of torch 2.8, its nightlies and 2.9.
explanation: >-
  A GLOO_DEVICE_TRANSPORT that the build lacks has the same effect. If the error says that an
  address or interface cannot be found, the network set-up is at fault instead.
signatures:
  - match: 'unsupported gloo device'
    strength: decisive
symptoms:
  - makeDeviceForHostname fails on Windows
  - training stopped working after installing torch 2.8 for an RTX 50 card
  - gloo cannot initialise on one Windows machine
fixes:
  - text: Install a torch release before 2.8.
  - text: With one GPU, skip `init_process_group` and the DDP wrapper.
    except: {at_least: {world_size: '2'}}
  - text: Or run under WSL2.
    where: [windows]
sources:
  - title: Unsupported gloo device with torch 2.8
    url: https://github.com/SystemPanic/vllm-windows/issues/19
examples:
  - |
    RuntimeError: makeDeviceForHostname(): unsupported gloo device
lookalikes:
  - |
    RuntimeError: [enforce fail at gloo/transport/tcp/device.cc:83] ifa != nullptr. Unable to find address for: eth0
