troubles:
  pilgrims:
    signs:
    - Crutches are heaped <spot>, some discarded in advance. Drag marks lead away.
    - Tin badges are stockpiled <nook>, the saint’s face different on each.
    - A pilgrim sits <spot>, picking the penitential peas from her shoes for supper.
    - Stored <nook> are three skulls, certified as the saint’s at different ages.
    - Wax hands, feet and ears hang from a frame <spot>, softening.
    - A prayer has been left <nook>, asking only that he come home sober.
    - A chalk line <spot> shows where the devout change from walking to kneeling.
    - The staff propped <spot> has burst into flower. Some blossoms are wired on.
    - Hidden <nook> is a hair shirt, discreetly lined with rabbit.
    - Candles burn <spot>, one for each person who died on the way.
    - A stall <spot> sells bottled sighs, with a penny back on the bottle.
    - Someone has carried a brother’s ashes this far, and rested them <nook>.
    - Blister salve waits <nook>, and has made more converts than any sermon.
    - A cairn is growing <spot>. Add a stone, and your pack feels lighter.
    - The bishop’s investigator has hidden notes <nook>, headed Probably Not a Saint.
    - Foot-washers wait <spot> with a basin, and will not be refused.
    spread:
    - Pilgrims spent their last night here, gossiping about <want>, and left behind whatever they had sworn to give up.
    - The saint is said to have sneezed here. Offerings have piled up since, out of reach of <foe> and guarded only by good manners.
    - Doubters turned away by <foe> met here to compare notes, and had to hide a good deal when the hymns came closer.
    - The first miracle happened here, or did not. The traces that <want> would rather forget have never been swept up.
    - A wrong signpost once sent half the pilgrims here instead of to <foe>. They reported just as many cures, and tipped generously.
    - Relic sellers had their workshop here, well away from <want>, and may have left something genuine by mistake.
    wandering:
    - A man crawling backwards for his sins asks what is coming up.
    - Two sisters carry their mother in a chair, and would welcome a rest.
    - A hired pilgrim, walking for six rich invalids, has room for your sins too.
    - Hymn singers sweep you along with them, in quite the wrong direction.
    plots:
    - titles:
      - Not Dead Yet
      - The Saint Recovers
      - Relics in Advance
      avoid: [abbey, catacombs]
      opening: Crowds have come here to see holy Brother Eusebio die. Unfortunately he is feeling better, and his bones have already been sold to eleven cathedrals.
      clock:
      - A hymn for the dying starts again, rather pointedly.
      - Cathedral porters arrive, calling out which pieces they have ordered.
      - A great Amen goes up. The saint has been helped along.
      want:
        who: Brother Eusebio
        text: Brother Eusebio lies low <spot>, eating sausages. He doubts that he was ever holy, but offers his blessing and the collection for escaping <foe>.
      foe:
        who: Prioress Walburga
        text: Prioress Walburga plumps a smothering pillow <spot>. Her mob tramples objectors. Any skeleton would satisfy her, and a scandal would make the saint’s worthless.
      levers:
      - text: A medical student has stowed his practice skeleton <nook>. Offer it as the saint’s, and <foe> will ask no questions.
        rumour: A student who rattled when he walked has been resting at <where>.
      - text: The saint’s wife waits <spot>, with thirty years of stories. Let her tell one to the crowd, and <foe> could not sell a toenail.
        rumour: A woman at <where> laughs out loud whenever anybody says Blessed.
      secrets:
      - text: A baker sits <spot>. <foe> spent the bone money on winter bread for four hundred paupers. Unless she delivers, the cathedrals will seize it.
        rumour: The prioress counts loaves at <where>, and prays as if she meant it.
      - text: A blind weaver blinks <spot>, her new sight fading. The miracles are real, but last only while <want> is dying. Recovery is undoing them.
        rumour: The cures at <where> have been wearing off since breakfast.
      wandering: A novice sent by <foe> is marking a diagram of a man into portions.
      beyond: When the saint first sickened, <foe> lodged his visitors here, and one of them came with the means to stop her.
    - titles:
      - Where the Sickness Goes
      - The Well-Wisher
      - By Another’s Stripes
      opening: A saint, visiting here, cures everyone he touches. Unknown to him, each sickness passes to one poor laundress. Today he will bless a whole pilgrimage at once.
      clock:
      - A cheer goes up, and somewhere a woman cries out.
      - The sick all join hands, and the chanting begins.
      - All are healed. The laundress dies of everything at once.
      want:
        who: Ilinca
        text: Ilinca, the laundress, lies <spot>, blind and lame with other people’s ailments. She offers her mother’s earrings to whoever makes <foe> understand.
      foe:
        who: Saint Metody
        text: Saint Metody blesses the sick <spot>. His frown gives doubters palsy. He would stop if he saw where the sickness goes, or felt it.
      levers:
      - text: A pilgrim with a distinctive scar waits <spot>. Have <foe> heal it, then show him the same scar rising on <want>.
        rumour: A scarred soldier at <where> has noticed something, and keeps putting off his cure.
      - text: Hair from <foe> and <want> lies plaited <nook>, the charm that links them. Unpick it, and he must suffer whatever he cures.
        rumour: Someone slips away to <where> every morning, to check a knot.
      secrets:
      - text: The saint’s manager sits <spot>, counting the takings. If <foe> ever stops, he says, every sickness returns to its owner. Three hundred were fatal.
        rumour: The man who takes the money at <where> says that nobody dares close him down.
      - text: A hedge-witch squats <spot>. The ailments already in <want> will kill her within days, unless someone willingly takes half. She looks at you.
        rumour: A wise woman at <where> is asking every healthy stranger how brave they are.
      wandering: A man cured by <foe> turns cartwheels, and wants you to watch.
      beyond: The cures began here, before <foe> was famous, and so did the arrangement behind them. It could be exposed from here.
    - titles:
      - The Blessed Goose
      - Follow Her Anywhere
      - The Way of the Waddle
      avoid: [mint, mountain-pass, sea-caves, skerries]
      opening: Pilgrims have followed a holy goose here, copying all that she does. She will soon fly south, so they are making wings and asking about cliffs.
      clock:
      - The entire congregation honks reverently in unison.
      - Wicker wings creak as the faithful practise flapping.
      - The goose leaves by the nearest cliff. The pilgrims follow, briefly.
      want:
        who: Gooseherd Annika
        text: Gooseherd Annika fumes <spot>. The holy goose is hers, and is called Dumpling. She offers a golden egg for getting her back from <foe>.
      foe:
        who: Interpreter Blaise
        text: Interpreter Blaise sits <spot>, holding the goose and expounding her to pilgrims. He tars and feathers blasphemers, obeys her whims, and fears rival revelations.
      levers:
      - text: Beer-soaked barley is stowed <nook>. The goose will follow a trail of it anywhere, and <foe> must declare that to be her will.
        rumour: The saint tried very hard to get to <where>, and it was declared a parable.
      - text: A stray gander stands <spot>, magnificent and stupid. Give him a halo, and half the pilgrims will desert <foe>. So will the goose.
        rumour: Something white and loud has been biting people near <where>.
      secrets:
      - text: A pilgrim mends his wings <spot>. Soldiers burned his town the day after the goose led everyone out. She has never been wrong yet.
        rumour: Ask at <where> why sensible people would follow a bird.
      - text: A poulterer sharpens his knife <spot>. <want> has sold him the goose by the slice, for the holiest dinner ever served.
        rumour: The gooseherd was seen at <where>, picking sage.
      wandering: Disciples of <foe> waddle by in single file, trying to enjoy slugs.
      beyond: The goose rested here for a week, and <foe> hushed up the discovery of something that she likes better than him.
