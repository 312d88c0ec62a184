name: firstfault
description: Finds the first fault in the training log of a new issue, and comments once or not at all.
branding:
  icon: search
  color: orange

inputs:
  model:
    description: The embedding model's name on Hugging Face, or `none` for signatures and words alone.
    default: sentence-transformers/all-MiniLM-L6-v2

runs:
  using: composite
  steps:
    # Only a run that indexes may save a cache. One on an issue's event may only restore it.
    - name: Decide what the event needs
      id: plan
      shell: bash
      env:
        MODEL: ${{ inputs.model }}
      run: |
        cd "$GITHUB_ACTION_PATH"
        work=$(python3 -S -m bot.channels.github.gate)
        # A virtual environment works only with the interpreter and at the path that it was made for.
        digest=$({ cat requirements.lock deploy/setup.sh; python3 -VV; pwd -P; echo "$MODEL"; } | cksum)
        {
          echo "work=$work"
          echo "install=firstfault-install-$RUNNER_OS-$RUNNER_ARCH-${digest%% *}"
          echo "venv=$(pwd -P)/.venv"
        } >> "$GITHUB_OUTPUT"

    - name: Restore the install and the model
      id: cached
      if: steps.plan.outputs.work != 'none'
      uses: actions/cache/restore@v6
      with:
        key: ${{ steps.plan.outputs.install }}
        path: |
          ${{ steps.plan.outputs.venv }}
          ${{ runner.temp }}/firstfault-model

    - name: Install
      id: install
      if: steps.plan.outputs.work != 'none' && steps.cached.outputs.cache-hit != 'true'
      shell: bash
      env:
        WORK: ${{ steps.plan.outputs.work }}
        FIRSTFAULT_MODEL: ${{ inputs.model }}
        FIRSTFAULT_CACHE_DIR: ${{ runner.temp }}/firstfault-model/index
        HF_HOME: ${{ runner.temp }}/firstfault-model/hub
      run: |
        cd "$GITHUB_ACTION_PATH"
        if [ "$WORK" = index ] && [ "$FIRSTFAULT_MODEL" != none ]; then
          sh deploy/setup.sh --no-dev --no-example
          .venv/bin/python -c 'from bot.engine import Engine; Engine.load().warm()'
        else
          options=(--light)
          [ "$WORK" != answer-with-ocr ] || options+=(--ocr)
          sh deploy/setup.sh "${options[@]}"
          echo "model=none" >> "$GITHUB_OUTPUT"
        fi

    - name: Save the install and the model
      if: steps.plan.outputs.work == 'index' && steps.cached.outputs.cache-hit != 'true'
      uses: actions/cache/save@v6
      with:
        key: ${{ steps.plan.outputs.install }}
        path: |
          ${{ steps.plan.outputs.venv }}
          ${{ runner.temp }}/firstfault-model

    - name: Restore the index of closed issues
      if: steps.plan.outputs.work != 'none'
      uses: actions/cache/restore@v6
      with:
        key: firstfault-issues-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: firstfault-issues-
        path: ${{ runner.temp }}/firstfault-data

    # The issue's text is read from the event's file, and never passes through a script.
    - name: Answer, or index
      if: steps.plan.outputs.work != 'none'
      shell: bash
      env:
        GITHUB_TOKEN: ${{ github.token }}
        FIRSTFAULT_MODEL: ${{ steps.install.outputs.model || inputs.model }}
        FIRSTFAULT_CACHE_DIR: ${{ runner.temp }}/firstfault-model/index
        FIRSTFAULT_DATA_DIR: ${{ runner.temp }}/firstfault-data
        HF_HOME: ${{ runner.temp }}/firstfault-model/hub
      run: '"$GITHUB_ACTION_PATH/.venv/bin/firstfault" github action'

    - name: Save the index of closed issues
      if: steps.plan.outputs.work == 'index'
      uses: actions/cache/save@v6
      with:
        key: firstfault-issues-${{ github.run_id }}-${{ github.run_attempt }}
        path: ${{ runner.temp }}/firstfault-data
