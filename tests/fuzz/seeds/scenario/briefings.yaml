briefing: |
  Take the ford.
  At dawn: not before.
sides:
  - {name: Crown, briefing: [Wait for the owl., Then go.], units: [{name: Pikes}]}
  - {name: Horde, briefing: Hold., units: [{name: Ogres}]}
