frames:
  sunken-temple:
    homes:
    - titles: [The River’s Bride, Low Water, What the Lake Kept]
      trouble: old-gods
      centrepiece: River’s Brides
      shape: heist
      opening: The river god of this temple was given a bride each year, until the valley was flooded. Now the water is low, his doors are open, and he has called a girl to him. She is being dressed. It has started to rain in the hills, and the lake is coming back.
      hook: A girl walked out across the mud last night, in her sleep, and into the temple that the drought has uncovered. Her sister followed, and came back with a broken arm. She offers her dowry. There is thunder in the hills.
      rule: The temple’s servants ignore anyone who is carrying an offering towards the god, and attack anyone who carries anything away from him.
      rulings:
      - They go by which way a person faces. Walking backwards deceives them.
      - An offering is anything precious, held in both hands.
      tick: whenever something is taken from an altar
      solution:
      - The party goes in as worshippers, with its hands full, and learns the way.
      - They find the girl at <at deep>, and wake her or put another in her place.
      - They carry her out backwards, through every Danger, with the water rising.
      showdown:
        begins: As the girl leaves her seat, the god opens his eyes. Water bursts in behind him.
        each-round: The party crosses one path. Those going backwards must save or fall [harm 1 dodge]. Servants attack the rest, and the god bites the hindmost.
        won: Get her through <at door>. Each treasure thrown to the god stops him for a round. With a false bride, he starts three rounds late.
        lost: The water carries everyone back to <at hub>, where there is air until the next step.
      pieces:
        god:
          who: the river god
          at: deep
          look: A catfish as long as a boat, with a man’s eyes.
          text: He lies <spot>, in a few feet of water, asleep.
          wants: his due
          manner: Can go only where it is wet. He speaks, slowly, and will trade a bride only for a bride.
          threat: {rank: 5}
          special: He swallows a person whole [harm 3 dodge].
        girl:
          who: Linnet
          at: deep
          look: A girl in a dress of fish scales, with her eyes open.
          text: She sits among older brides, who are bones.
          wants: to go on dreaming
          manner: Is asleep, and walks back if she is put down. Her sister’s voice or a burn wakes her.
        serve:
          who: the servants
          at: hub
          look: Six priests, crusted all over with mussels.
          text: They sweep the mud <spot>.
          wants: the rite performed
          manner: Bow to those who bring gifts. They notice nothing that is behind them.
          threat: {rank: 2, number: 6, armour: 2}
          special: Their shells cut anyone who grapples them [harm 1 dodge].
      uses:
      - Three silver bowls [worth 2] lie <spot>, in the silt.
      - A bronze mirror lies <nook>. With it, a person can walk backwards safely.
      - A mask with a face on each side hangs <spot>, over a pit of eels [harm 2 endure].
      levers:
      - at: side
        text: A wooden bride stands <spot>, made in a year when no girl could be spared. Dressed in Linnet’s scales, it would pass.
        snag: It is waterlogged, and takes two. The change must be made in silence, within reach of the god’s whiskers.
        rumour: The priests cheated him once, and kept the thing at <where>.
      - at: far
        text: A sluice wheel stands <spot>. Turning it drains the temple for one step, and strands the god.
        snag: It is rusted, and needs three people. The servants all come at the noise.
        rumour: The old drains are worked from <where>.
      secrets:
      - at: side
        text: A flood record is cut <spot>. In each year without a bride, the river took a village. Only the dam has held him since.
        out: At the door, the god calls that he will break the dam unless he has a wife. Linnet, awake, asks whether that is true. It is.
        end: Unless he is killed or wedded, the dam goes within three years. The town below would need persuading to move.
        rumour: The priests kept a count of the floods, at <where>.
      steps:
      - text: The water is ankle deep. The servants go to shut the doors.
        move: {serve: door}
      - text: It is knee deep, and the god wakes and makes a round of his house.
        move: {god: hub}
      - text: It is chest deep, and the current drags at everyone [harm 1 endure]. The god returns for the wedding.
        move: {god: deep, serve: deep}
      - text: The lake closes over the roof.
        move: {girl: gone}
      gate:
        text: A bronze door here opens inward for a gift, and has blades on its other side [harm 2 dodge].
        ways: Wedge it on the way in, pass a gift back through, or lift it off its pins.
      wandering:
      - A dead bride [threat 2] tries to give her veil to one of the party.
      - A wall of mud slumps across the path [harm 2 dodge].
      - Two looters [threat 2] run past, bleeding, with servants behind them.
      errands:
      - goal: a willing bride
        lead: A woman’s shoes stand side by side at the way in.
        text: An old priestess of the river sits <spot>, with her otters [threat 2]. She has waited all her life to be asked, and must be carried.
      - goal: the saint’s hook
        lead: An iron chain leads in.
        text: A great barbed hook lies <spot>, under fallen masonry [harm 2 dodge]. Baited with gold, it holds the god fast, and he can then be killed [threat 4].
      ends:
      - If Linnet comes out, her sister pays the dowry [worth 3]. Linnet can never be kept from water.
      - If not, her comb is found in a net, in spring.
