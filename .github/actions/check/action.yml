name: l10n check
description: Installs the released l10n binary and runs the localization gate, with no Swift toolchain.

inputs:
  arguments:
    description: More arguments for `l10n check`, separated by spaces, such as `--since origin/main`.
    default: ""
  version:
    description: The tag of the release to install. By default, the tag that names this action.
    default: ""
  working-directory:
    description: The app's folder.
    default: "."

runs:
  using: composite
  steps:
    - name: Install l10n
      shell: bash
      env:
        REPOSITORY: ${{ github.action_repository }}
        TAG: ${{ inputs.version || github.action_ref }}
      run: bash "$GITHUB_ACTION_PATH/install" "$GITHUB_SERVER_URL/$REPOSITORY/releases/download/$TAG" "$RUNNER_TEMP/l10n" >>"$GITHUB_PATH"
    - name: Check localization
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        ARGUMENTS: ${{ inputs.arguments }}
      run: bash "$GITHUB_ACTION_PATH/gate"
