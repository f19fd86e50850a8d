name: Installers

on:
  workflow_dispatch:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: lts/*
          cache: npm
      # Nothing needs compiling on this Node.
      - run: npm ci --ignore-scripts
      # A Debian package must name a home page.
      - run: npm run installers -- --config.extraMetadata.homepage=${{ github.server_url }}/${{ github.repository }}
        shell: bash

      - name: Install and start it (Linux)
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes ./dist/*.deb xvfb
          xvfb-run --auto-servernum contact-red-control --smoke-test
          # An AppImage has no AppArmor profile, so its sandbox needs what the manual tells users to allow.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          xvfb-run --auto-servernum ./dist/*.AppImage --appimage-extract-and-run --smoke-test

      - name: Install and start it (macOS)
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*-arm64.dmg -mountpoint /Volumes/installer
          cp -R "/Volumes/installer/Contact Red Control.app" /Applications/
          "/Applications/Contact Red Control.app/Contents/MacOS/Contact Red Control" --smoke-test

      - name: Install and start it (Windows)
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process (Get-Item dist/*-win-*.exe).FullName -ArgumentList '/S' -Wait
          $program = "$env:ProgramFiles/Contact Red Control/Contact Red Control.exe"
          exit (Start-Process $program -ArgumentList '--smoke-test' -Wait -PassThru).ExitCode

      - uses: actions/upload-artifact@v4
        with:
          name: installers-${{ runner.os }}
          path: |
            dist/*.deb
            dist/*.AppImage
            dist/*.dmg
            dist/*.exe
