frames:
  marsh:
    homes:
    - trouble: surveyors
      titles:
      - Here Be Pasture
      - The Fair Copy
      - Dry by Order
      opening: The marsh shifts every night, and has spoiled twenty years of Surveyor Pellam’s maps. Now he has ink that the land must obey, and he is drawing it all as pasture. The water has to go somewhere, and the villages are not on his sheet.
      signs:
      - A perfectly square patch of lawn has appeared <spot>, with eels dying on it.
      - A spoiled map lies <nook>, with KEEP STILL scrawled across it.
      - A yard-high letter M stands <spot>, the start of MEADOW.
      - A heron waits <spot>, staring at a dotted line where its creek was.
      clock:
      - Every creek in sight jerks straight, flinging out its fish.
      - The displaced water gathers on the horizon, roof high.
      - The ink dries, and the whole marsh falls on the villages.
      want:
        who: Gammer Sedge
        text: Gammer Sedge sits in her punt, aground <spot> since breakfast. Stop <foe> finishing the map, and she will teach you to walk on bog.
      foe:
        who: Surveyor Pellam
        text: Surveyor Pellam inks his map <spot>, ruling ditches under anyone who approaches. One proven error, or one blot, would void the whole sheet.
      levers:
      - text: A sacked assistant sulks <spot> with the measuring chain. It is one link short. Shown that, <foe> must tear up the whole map.
        rumour: A boy was dismissed for counting something twice, and ran off to <where>.
      - text: A marsh child keeps a tin of frogs <nook>. Loosed anywhere near <foe>, they make straight for the wet ink, and paddle.
        rumour: The last frogs from the drained creeks can be heard near <where>.
      secrets:
      - text: Small graves lie <spot>, a whole row, all from marsh fever. One is Pellam’s daughter. Where he has drained, the fever has stopped.
        rumour: The surveyor takes off his hat whenever he sights on <where>.
      - text: A confession, hidden <nook> by <want>, says that she doubled this marsh by breaking a dyke. The flooded farmers want their fields back.
        rumour: Gammer grew rich on eels after the flood, and steers people away from <where>.
      wandering: A cow drawn by <foe> wanders past, blank on the far side.
      beyond: By an oversight, <foe> left this place off the map. Whatever could spoil the survey has ended up here.
