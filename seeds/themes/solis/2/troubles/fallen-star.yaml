troubles:
  fallen-star:
    signs:
    - A splash of new glass has set <spot>, and ticks as it cools.
    - One spark has been shut away <nook>. It will light a week’s walking.
    - Moths lie heaped <spot>, exhausted and completely fulfilled.
    - An astrologer sits <spot>, crossing out everybody’s future.
    - Silver grit has gathered <nook>. By night it arranges itself into a Plough.
    - Every shadow <spot> points the same way, whatever you do with your lamp.
    - Smoked spectacles have been left <nook>, with a hole burned through each lens.
    - A wish is stuck <nook>, half granted. It is the front of a kitten.
    - Needles, nails and <tool> stand on end <spot>, all leaning together.
    - Migrating geese walk in circles <spot>, insisting that this is south.
    - A lump of black iron, hidden <nook>, hums one very high note.
    - Sunflowers stand in pots <spot>, all facing where the star came down.
    - Somebody’s outline is scorched <spot>, one arm raised, pointing.
    - A rag of the dark between stars is folded <nook>, cold beyond bearing.
    - Three wise men sit <spot>, embarrassed, with their presents on their knees.
    - Stowed <nook> is <light>, too ashamed to shine.
    spread:
    - Sparks from the star landed here before <want> knew that it was coming, and burned their way into some old hiding places.
    - This place was lit like noon on the night that trouble began for <want>, and long-lost things were seen glinting.
    - Stargazers set up their instruments here to watch <foe>, and were led away dazzled, leaving their notes.
    - Wishes that missed the star came down here instead, one of them made by <want>, and a few may have come true.
    - Every compass that passes <foe> swings round to this place, so a piece must have broken off.
    - When the star fell, night lasted hours longer here, and people who blundered in looking for <want> dropped all sorts of things.
    wandering:
    - A ship’s navigator trudges past with a sextant, still faithfully following his star.
    - A smith carries tongs and a bucket, hoping for enough to make a sword.
    - A crab-shaped constellation scuttles about, searching for the star that was its knee.
    - Sunburnt owls blunder by, asking what time it is.
    plots:
    - titles: [The Pilot Star, Nobody Near for Ages, Bring the Boats Home]
      avoid: [caravanserai, desert, glacier, hollow-tree, library, lighthouse, mountain-pass, saltmine]
      opening: The star that sailors steer by has come down here, lonely, and will not go back. Eighty boats are out tonight with nothing to follow.
      clock:
      - A clear voice laughs, and all metal grows warm.
      - Distress rockets thud, very far away, one after another.
      - The star cools too much to rise. No boat comes home.
      want:
        who: Moana
        text: Moana, a harbour pilot, stands <spot>. Her three sons are at sea. She will steer for life for whoever sends <foe> back up.
      foe:
        who: the Pilot Star
        text: The Pilot Star fidgets <spot>, child-sized and white-hot, trying to hold hands with people. It would go back if loved, or accompanied.
      levers:
      - text: Moana’s family steering chant lies <nook>, knotted in cord. Sing it, and <foe> learns that thirty generations have loved it and called it Grandmother.
        rumour: The pilot’s string is at <where>. She thought it too ordinary to be useful.
      - text: A retired furnace stoker sits <spot>, widowed and always cold. Introduce him to <foe>, and they might go up together.
        rumour: An old man in three coats keeps edging nearer to <where>.
      secrets:
      - text: A fugitive rests <spot>. Slavers steer by <foe> too, and their fleet will find her island the moment it shines again.
        rumour: Somebody at <where> cheered when the star fell.
      - text: A cinder that <foe> coughed up is hidden <nook>. The star is dying, with one year left, and hoped not to spend it alone.
        rumour: The light went red for a moment at <where>, and then pretended it hadn’t.
      wandering: A goatherd, hugged by <foe>, smoulders past in search of butter.
      beyond: Sailors’ families kept vigil here last night, and one of them knew how to cure the loneliness of <foe>.
    - titles: [A Penny a Wish, Catch and Drop, The Star Falls Hourly]
      opening: A falling star grants one wish. Madam Quispe has caught one here, and drops it off a stepladder for paying customers. It will not survive many more falls.
      clock:
      - There is a small cry, a thud, and some applause.
      - Wishes start arriving cracked. Gold coins crawl past, bleeding.
      - The star shatters, granting everyone’s worst passing thought at once.
      want:
        who: Little Alcor
        text: Little Alcor, the captive star’s brother, flickers <spot>. He promises to shine wherever you are lost, once she is safe from <foe>.
      foe:
        who: Madam Quispe
        text: Madam Quispe climbs her stepladder <spot>, ready to drop the star and wish you into toads. Each fall grants only the first wish spoken.
      levers:
      - text: An auctioneer waits <spot>, the fastest talker alive. Pay his fee, and he will get your wish in before <foe> draws breath.
        rumour: A man at <where> said the whole Lord Mayor’s oath during one sneeze.
      - text: A customer has left wished-for toffee <nook>, the stickiest possible. Tempt <foe> with a piece, and she cannot speak for a turn.
        rumour: A boy got just what he asked for at <where>, and has said nothing since.
      secrets:
      - text: A fisherman waits <spot> with his dying wife and a ticket. Rescue the star now, and their turn will never come.
        rumour: Someone sold his boat to buy a place in the line at <where>.
      - text: A woman dances <spot>, newly healed. Three hundred wishes bought from <foe>, mostly cures, will all come undone when the star goes home.
        rumour: There is a pile of crutches at <where>, and some small print.
      wandering: A customer of <foe>, now irresistible, flees from a crowd and several geese.
      beyond: Dissatisfied customers of <foe> met here, and arranged a way of getting a word in first.
    - titles: [The Weight of Light, Everything Rolls Towards It, The Last Observation]
      opening: An old star came here to die, and grows smaller and heavier by the hour. Astronomer Hevelia is feeding it, though its collapse will swallow everything nearby.
      clock:
      - Loose things begin to roll, all in one direction.
      - Flames lean sideways. Every way out has become uphill.
      - The star closes like an eye, and takes the place in.
      want:
        who: Kwabena
        text: Kwabena, the astronomer’s assistant, has roped himself down <spot>. He will give you a comet if <foe> can be stopped from feeding the star.
      foe:
        who: Astronomer Hevelia
        text: Astronomer Hevelia stands <spot>, shovelling instruments and visitors into the star, hoping to see inside. A discovery, or proof of error, would stop her.
      levers:
      - text: <want> has hidden his calculations <nook>, too shy to present them. Show <foe> that the star is pitch dark inside, and she stops.
        rumour: The assistant checked a sum five times at <where>, and was sick.
      - text: The first thing fed in, <animal>, has reappeared <spot>, exactly one day younger. Show <foe>, and she will drop her shovel to take notes.
        rumour: Some small creature came out at <where> the day before it went in.
      secrets:
      - text: Two teacups are stowed <nook>. The lost husband of <foe> whispers from one. He is inside the star, and will starve if feeding stops.
        rumour: The astronomer carried her tea things to <where> on the day her husband vanished.
      - text: A star-priest listens <spot>. If fed, the star will become a new heaven, full of worlds. She says that it is begging for more.
        rumour: Someone at <where> has been listening to the star, and has turned grey.
      wandering: A porter hired by <foe> walks by at a steep slant, carrying anvils.
      beyond: The observatory camp of <foe> was here, and she overlooked a finding that would stop her.
