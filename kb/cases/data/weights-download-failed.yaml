id: weights-download-failed
cause: hub-access
title: A download of pretrained weights or a data set failed
summary: >-
  torchvision, torch.hub, timm and Keras fetch files the first time that a model or data set is
  built. The address may be blocked from this node, dead, or behind a certificate that Python does
  not trust.
explanation: >-
  The download is skipped once the file is in the cache under its original name. The "Downloading"
  line above the error gives both the address and that place.
signatures:
  - match: 'urlopen error|HTTP Error \d{3}|CERTIFICATE_VERIFY_FAILED|RemoteDisconnected|Connection reset by peer|ContentTooShortError'
    frame: 'torch.hub\.py|model_zoo\.py|torchvision.datasets|download_url|load_state_dict_from_url'
    strength: decisive
  - match: 'urlopen error|urllib\S*HTTPError|HTTP Error (40[34]|429|50\d)|URL fetch failure on|ContentTooShortError'
    strength: likely
  - match: 'Too many users have viewed or downloaded this file|Cannot retrieve the public link of the file|daily quota of the file .* is exceeded|It looks like there is no internet connection and the repo could not be found|Error downloading \S+\.(gz|zip|tar)'
    strength: likely
  - match: 'Max retries exceeded with url|CERTIFICATE_VERIFY_FAILED'
    frame: 'download|tiktoken'
    unless_error: 'huggingface|hf\.co'
    strength: likely
  - match: 'Failed to download (pretrained )?(weights|file|model)|Download failure for https?://|Error loading \w+: <urlopen error'
    strength: likely
symptoms:
  - pretrained=True fails with a URL error
  - download link for the backbone weights is dead
  - SSL certificate error when downloading ResNet weights
  - MNIST download returns 403
clues:
  - match: 'visdom|(host=.|https?://)(localhost|127\.0\.0\.1)'
    unless: 'proxy|download'
    weight: -3
    why: The request went to a service of your own, not to a download site.
fixes:
  - text: >-
      Fetch the file on a connected machine and copy it into the cache, keeping its name.
    command: cp <FILE> "${TORCH_HOME:-$HOME/.cache/torch}/hub/checkpoints/"
  - text: >-
      For a certificate error, point Python at a bundle that includes your proxy's authority.
    command: export SSL_CERT_FILE=<CA_BUNDLE> REQUESTS_CA_BUNDLE=<CA_BUNDLE>
  - text: 'For 403 or 404, upgrade the library: the files may have moved.'
sources:
  - title: torch.hub's downloads and cache
    url: https://github.com/pytorch/pytorch/blob/v2.13.0/torch/hub.py
  - title: HTTP 403 for pretrained weights
    url: https://github.com/pytorch/vision/issues/1876
examples:
  - |
    urllib.error.URLError: <urlopen error [Errno -3] Temporary failure in name resolution>
  - |
    RuntimeError: Failed to download pretrained weights for tag 'laion2b'. Last error: timed out
lookalikes:
  - |
    ValueError: host not found: Name or service not known
