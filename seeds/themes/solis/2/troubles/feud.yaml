troubles:
  feud:
    plots:
    - titles: [The Blood Price, While the Peace Lamp Burns, A Son for a Daughter]
      shape: two-factions
      opening: Two clans meet here to end a feud by swapping hostages. Ragna holds Corm’s daughter Tove. Corm held Ragna’s son Eli, who died of a fever last night. Corm has told nobody, and means to steal Tove back before the swap.
      hook: Two clans have been killing each other along your road for ten years, and tonight they swap hostages. Neither trusts the other to carry the peace lamp, so they stop the first strangers who pass. You will be paid in silver if both children go home.
      rule: The party carries the peace lamp. Whoever strikes a blow within ten feet of it suffers the wound instead.
      rulings:
      - A flame lit from the lamp works alike. Once out, it must be relit from another.
      - Beasts, traps and arrows shot from farther off hurt as usual.
      tick: whenever somebody is killed
      solution:
      - Ragna, at <at near>, sends the party for Eli. Past the archers, they find him dead at <at deep>.
      - They fetch the blood price from <at side>, or the physician from <at far>.
      - They break the news to Ragna, and try to keep the lamp lit.
      pieces:
        ragna:
          who: Ragna’s war band
          at: near
          look: Six axemen, and a grey giantess holding a boy’s new boots.
          text: Ragna paces <spot>, asking everyone whether Eli has grown.
          wants: Eli, or an excuse
          manner: On learning of Eli’s death, she kicks the lamp over and attacks. She stops once it is relit and she hears the physician, or Corm offers the blood price.
          threat: {rank: 2, number: 6, armour: 1}
          special: Ragna herself is far worse [threat 4].
        tove:
          who: Tove
          at: side
          look: A girl of twelve, practising with an axe too big for her.
          text: She has slipped her guards, and sulks <spot>.
          wants: not to be swapped like a cow
          manner: Has lived six years with Ragna, and calls her mother. Screams for the axemen if grabbed, but goes anywhere on a dare.
          threat: {rank: 1}
        corm:
          who: Corm
          at: deep
          look: A thin, courteous man who has not slept.
          text: He sits <spot> beside a curtained litter, saying that Eli is resting.
          wants: Tove safe before Ragna finds out
          manner: Loved the boy, whose body is in the litter. Confesses if anyone lifts the curtain, and offers his torc [worth 3] for Tove.
          threat: {rank: 3, armour: 1}
        bows:
          who: Corm’s archers
          at: hub
          look: Five hooded women, with wet sacks at their belts.
          text: They kneel <spot>, and challenge all comers in whispers.
          wants: the lamp out, and nobody near the litter
          manner: Turn the party back politely, once. Then they shoot from outside the lamp’s ten feet.
          threat: {rank: 2, number: 5}
          special: A thrown sack puts out a flame [harm 0 dodge].
      uses:
      - A bundle of six torches lies <nook>. Lit from the lamp, each keeps the peace wherever it is planted.
      - An axeman’s boarhound [threat 3] is chained <spot>. The lamp does not stop it, and it hates Corm’s archers.
      - A bucket is balanced <spot>, on a tripwire. It drenches whoever comes first, and their flame [harm 0 dodge].
      levers:
      - at: side
        text: A chest is hidden <nook>, holding a full blood price [worth 4]. Custom obliges Ragna to accept it.
        snag: Corm must offer it himself, kneeling, and he is too frightened. Guarantee him the light, or let Tove ask him.
        rumour: Corm’s people hid something heavy at <where>, in case they have to run.
      - at: far
        text: A physician sits tied up <spot>. She tells anyone that Eli died of fever, and that Corm nursed him nine nights. Ragna would believe her.
        snag: The archers shoot her on sight, and whoever shields her. She needs a disguise, a shield wall or a way round.
        rumour: A doctor was led off to <where>, and told to have seen nothing.
      secrets:
      - at: hub
        text: Eli’s bedding has been stuffed <nook>, spotted black. The fever is catching, for three days after death. Anyone who embraces the body will spread it.
        out: On hearing of the death, Ragna demands to take her son home. Corm cries out that the body carries fever and must be burned. Both look to the party.
        end: If Ragna takes the body home, fever kills half her clan. If it is burned, she keeps the peace and never forgives the party.
        rumour: Somebody has been washing and washing their hands at <where>.
      upheaval: far
      steps:
      - text: Ragna grows tired of waiting, and brings her axemen up to face the archers. Insults fly; one flame would keep it to that.
        move: {ragna: hub}
      - text: The archers slip away and <upheaval>, hoping to put out every light.
        move: {bows: far}
      - text: The archers snatch Tove, who screams. The war band charges to her, cutting down anyone in the dark.
        move: {bows: tove, ragna: tove}
      - text: Ragna finds the litter, unprepared. She kills Corm, and the clans fight to the last.
        move: {ragna: corm, corm: gone}
      gate:
        text: Corm’s people have sown this way with caltrops [harm 1 dodge] and hung it with bells.
        ways: Sweep it slowly by lamplight, lay something over it, or set off the bells and hide.
      wandering:
      - Two drunken axemen [threat 2 armour 1] blow out the nearest flame for a joke, then pick a fight.
      - Corm’s hawk [threat 1], trained to snatch lanterns, dives at the lamp.
      - An archer’s arrow comes out of the dark, from beyond the light’s reach [harm 2 dodge].
      errands:
      - goal: Eli’s last letter
        lead: Eli’s page fled in here last night, clutching a paper.
        text: The page hides <spot>, feverish, and stabs at anyone who nears [threat 1]. He has Eli’s letter, begging Ragna to keep the peace. If she reads it, she asks no blood price.
      - goal: the peace priest’s oil
        lead: Drops of sweet lamp oil lead in.
        text: The priest who blessed the lamp lies dead <spot>, and the wild dogs [threat 2] have found him. His flask holds enough holy oil to make one flame proof against wind and water.
      ends:
      - If the price is accepted, the feud ends and the party is paid [worth 3]. Tove must choose a parent, and asks their advice.
      - If Tove is stolen or Corm killed, the feud runs ten more years, and the losing clan hunts the party.
