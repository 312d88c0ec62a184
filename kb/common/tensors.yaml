# What PyTorch's errors say of the tensors in an operation.
patterns:
  stacking-results:
    match: 'stack\(\w*(pred|output|logit|loss|feat|embed|score|prob)\w*[,)].*\z'
    samples: ['preds = torch.stack(all_preds)']
    lookalikes: ['return torch.stack(batch, 0, out=out)']
  # Of "two devices, A and B! (when checking argument for argument NAME", NAME is on B.
  input-on-cpu:
    match: 'and cpu! \(when checking \w+ for argument (mat1|index|input) |cpu and cuda:\d+! \(when checking \w+ for argument (weight in method \w*(conv|norm))|got (mat1|index|input) is on cpu|got weight is on cuda.*other tensors on cpu.*(conv|norm)|Input type \((torch\.[a-z]+Tensor|CPU\w+)\) and (weight|bias) type \((torch\.cuda|CUDA|MPS)|input tensor at cpu and parameter'
    samples:
      - Input type (torch.FloatTensor) and weight type (torch.cuda.FloatTensor) should be the same
      - but got index is on cpu, different from other tensors on cuda:0
    lookalikes: [Input type (torch.cuda.FloatTensor) and weight type (torch.FloatTensor) should be the same]
  weights-on-cpu:
    match: 'cpu and cuda:\d+! \(when checking \w+ for argument (mat1|index|input) |and cpu! \(when checking \w+ for argument weight in method \w*(conv|norm)|got (mat1|index|input) is on cuda.*other tensors on cpu|got weight is on cpu.*(conv|norm)|Input type \((torch\.cuda\.|CUDA|MPS)\w+\) and (weight|bias) type \((torch\.[a-z]+Tensor|CPU)|parameter tensor at cpu|module parameters \{device\(type=.cpu.\)\}'
    samples:
      - Input type (torch.cuda.FloatTensor) and weight type (torch.FloatTensor) should be the same
      - but got mat1 is on cuda:0, different from other tensors on cpu
    lookalikes: [Input type (torch.FloatTensor) and weight type (torch.cuda.FloatTensor) should be the same]
  labels-on-cpu:
    match: 'and cpu! \(when checking \w+ for argument target |got target is on cpu'
    samples: ['but got target is on cpu, different from other tensors on cuda:0']
    lookalikes: ['but got target is on cuda:1, different from other tensors on cuda:0']
  half-precision:
    match: 'half|float16|\b(fp|bf)16\b'
    samples: [expected scalar type Half but found Float, but got Float and BFloat16]
    lookalikes: [but got Double and Float]
  cpu-kernel:
    match: '(_cpu_?|KernelImpl|_kernel_impl)\W{0,2} not implemented for'
    samples: ['"addmm_impl_cpu_" not implemented for']
    lookalikes: ['"triu_tril_cuda_template" not implemented for']
