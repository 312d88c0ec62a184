id: rdma-adapters-unusable
cause: rdma-fault
title: NCCL cannot open the RDMA adapters, or mixes adapters of different kinds
summary: >-
  NCCL takes every active adapter that it sees, storage and management ports included. In a
  container it may see adapters whose device files or user-space drivers are absent.
explanation: >-
  An InfiniBand port cannot talk to a RoCE port, and a node that fell back to sockets cannot talk
  to one that did not. Compare the "NET/IB : Using" line of each node. Without NCCL_NET set, a
  node with no adapter just uses TCP.
signatures:
  - match: '(connect|merge) incompatible devices|Remote \S+ device is incompatible with the local|Try selecting NICs of only one link'
    strength: decisive
  - match: 'Error: network (IB|IBext\w*) not found'
    strength: likely
  - match: 'NET/IB : Unable to (open|query) (device|port)|ibv_open_device failed'
    also: 'nccl(System|Internal)Error|unhandled system error|NCCL (error|failure)|invalid usage'
    strength: likely
  - match: 'Failed to initialize any NET plugin'
    strength: likely
  - match: 'NET/IB : Unable to (open|query) (device|port)|ibv_open_device failed'
    also: '\b(errors?|problem|fails?|hangs?|stuck)\b|报错'
    strength: possible
symptoms:
  - InfiniBand is not visible inside the container
  - nodes have both IB and RoCE cards and NCCL fails
  - NCCL_NET=IB network not found
checks: [infiniband]
fixes:
  - text: >-
      List the adapters where the job runs, and select those of one link layer on every node.
    command: |
      ibv_devinfo
      export NCCL_IB_HCA==<DEVICE1>,<DEVICE2>
  - text: Pass the devices in, and install rdma-core in the image.
    command: docker run --device=/dev/infiniband --ulimit memlock=-1 --network=host ...
    where: [docker]
  - text: Or use TCP on all nodes.
    command: unset NCCL_NET; export NCCL_IB_DISABLE=1
    cost: Traffic between nodes is much slower.
sources:
  - title: NCCL's InfiniBand connection set-up
    url: https://github.com/NVIDIA/nccl/blob/master/src/transport/net_ib/connect.cc
  - title: NCCL environment variables
    url: https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/env.rst
examples:
  - |
    NCCL WARN NET/IB : Remote RoCE device is incompatible with the local [0]mlx5_0:1/IB. Try selecting NICs of only one link type using NCCL_IB_HCA
lookalikes:
  - |
    NCCL INFO Failed to open libibverbs.so[.1]
