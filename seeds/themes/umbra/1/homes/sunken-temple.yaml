frames:
  sunken-temple:
    homes:
    - titles: [The River’s Bride, Low Water, What the Lake Kept]
      trouble: old-gods
      centrepiece: River’s Brides
      shape: heist
      opening: The river god of this temple was given a bride each year, until the valley was flooded. Now the water is low, his doors are open, and he has called a girl to him. She is being dressed. It has started to rain in the hills, and the lake is coming back.
      hook: A girl walked out across the mud last night, in her sleep, and into the temple that the drought has uncovered. Her sister followed, and came back with a broken arm. She offers her dowry. There is thunder in the hills.
      rule: The temple’s servants attack anyone whose back is turned to the god, and bow to anyone who faces him.
      rulings:
      - Walking backwards deceives them, but whoever hurries so falls [harm 1 dodge].
      - Nobody falls who has a guide, but the guide faces the wrong way.
      - Walking backwards never deceives the god.
      tick: when something is taken from an altar
      solution:
      - The party goes in as worshippers, past the servants, and sees Linnet at <at deep>.
      - They back out, to fetch the wooden bride or turn the sluice.
      - They steal her from her seat, then answer the older brides.
      showdown:
        begins: When the party comes for Linnet, at <at deep>, the servants start the wedding hymn, and the god shuts his eyes.
        each-round: Each splash, cry or fall brings two servants to attack. Once he misses Linnet, the god bites the hindmost.
        won: Carry her out at <at door> before he knows. He feels for her with his whiskers, so something must take her seat.
        lost: The god swallows whoever carried her, and Linnet walks back to her seat. The servants bar the doors.
        after: Three dead brides [threat 2] have followed to <at door>, and ask why nobody came for them. They drag people under [harm 2 endure], until each is broken, or is lifted and carried across the mud to the shore.
      pieces:
        god:
          who: the river god
          at: deep
          look: A catfish as long as a boat, with a man’s eyes.
          text: He lies in shallow water, curled round the girl’s seat.
          wants: his due
          manner: Goes only where it is wet. Except during a hymn, he lets nobody near Linnet.
          threat: {rank: 5}
          special: He swallows a person whole [harm 3 dodge].
        girl:
          who: Linnet
          at: deep
          look: A girl in a dress of fish scales, with her eyes open.
          text: She sits among older brides, who are bones.
          wants: to go on dreaming
          manner: Is asleep, and walks back if she is put down. Only daylight wakes her.
        serve:
          who: the servants
          at: hub
          look: Six priests, crusted all over with mussels.
          text: They sweep the mud <spot>.
          wants: the rite performed
          manner: Turn each newcomer to face the god, gently, once. They carry no tales to him.
          threat: {rank: 2, number: 6, armour: 2}
          special: Their shells cut anyone who grapples them [harm 1 dodge].
      uses:
      - Three silver bowls [worth 2] lie <spot>, in the silt.
      - A bronze mirror lies <nook>. Its holder can hurry backwards safely.
      - A mask with a face on each side lies <spot>, in a basin of eels [harm 2 endure].
      levers:
      - at: side
        text: A wooden bride stands <spot>, made in a year when no girl could be spared. By touch, he cannot tell her from Linnet.
        snag: She is waterlogged, and takes two to carry.
        rumour: The priests cheated him once, and kept the thing at <where>.
      - at: far
        text: A sluice wheel stands <spot>. Turning it strands the god, so that he cannot give chase.
        snag: It needs three people, who must turn their backs. Three servants come at the noise.
        rumour: The old drains are worked from <where>.
      secrets:
      - at: side
        text: A flood record is cut <spot>. In each year without a bride, the river took a village. Only the dam has held him since.
        out: The god calls that he will break the dam unless he has a wife. It is true. Linnet wakes, and offers to go back. Let her, or take her home.
        when: after
        end: If the god has no wife, the dam goes within three years, and the town below must be moved.
        rumour: The priests kept a count of the floods, at <where>.
      steps:
      - text: The water is ankle deep. The servants go to shut the doors.
        move: {serve: door}
      - text: It is knee deep. The god makes a round of his house, with Linnet on his back.
        move: {god: hub, girl: hub}
      - text: It is chest deep, and the current drags at everyone [harm 1 endure]. The god returns for the wedding.
        move: {god: deep, girl: deep, serve: deep}
      - text: The lake closes over the roof.
        move: {girl: gone}
      gate:
        text: A bronze door here opens inward for a gift, and has blades on its other side [harm 2 dodge].
        ways: Wedge it on the way in, pass a gift back through, or lift it off its pins.
      wandering:
      - A dead bridesmaid [threat 2] tries to veil one of the party.
      - A wall of mud slumps across the path [harm 2 dodge].
      - Two looters [threat 2] run past, bleeding, with servants behind them.
      errands:
      - goal: a willing bride
        lead: A woman’s shoes stand side by side at the way in.
        text: An old priestess of the river sits <spot>, with her otters [threat 2]. She would be his wife in Linnet’s place, and must be carried.
      - goal: the saint’s hook
        lead: An iron chain leads in.
        text: A great barbed hook lies <spot>, under fallen masonry [harm 2 dodge]. Baited with gold, it holds the god fast, and he can then be killed [threat 4].
      ends:
      - If Linnet comes home, her sister pays the dowry [worth 3]. Linnet can never be kept from water.
      - If not, her comb is found in a net, in spring.
