troubles:
  witchcraft:
    about: Witches, hags, curses, and those who hunt them.
    signs:
    - A bottle of pins and hair is buried <nook>.
    - A sheep’s heart hangs <spot>, stuck with thorns.
    - A cord with nine knots lies <nook>.
    - A toad sits <spot>, with its mouth sewn shut.
    - Rowan twigs are tied <spot>, and have blackened.
    - A pail of milk stands <spot>, streaked with red.
    - A circle has been trodden <spot>, against the sun.
    - A child’s shoe is wedged <nook>, for protection.
    - Feathers are plaited into a ladder <spot>.
    - A hare watches <spot>, and does not run.
    - A name is written backwards <spot>.
    - Hemlock has been cut <spot>, with a clean knife.
    - A ducking rope lies <spot>, still wet.
    - Scratched rings overlap <spot>, to trap something.
    - A clay hand lies <nook>, with one finger broken.
    spread:
    - Women came here by night for cures, and crossed the road to avoid it by day.
    - An accused woman hid here for a winter.
    - What is needed for a curse grows here, and nowhere nearer.
    - The parish brought its charms here to be burned, and they would not catch.
    - A witch was buried here, under a great many stones.
    - Cattle that stray here come home dry.
    plots:
    - titles: [Hair and Wax, The Poppet Maker, Nine Pins]
      shape: stop-the-foe
      opening: Nine jurors drowned Annis Grey’s daughter as a witch. Annis was the witch. She has made a wax doll of each, and is killing them here, one by one. Four are left, and she has begun on their children. The jurors have come to find her.
      hook: A man is drowning on a dry road. Water pours from his mouth as he tells you that he sat on a jury, and that the old woman has his little boy’s hair. He pushes his purse at you, and dies pointing.
      rule: Whatever is done to a wax doll is felt by the person whose hair is in it. Anyone here can make one, in a minute.
      rulings:
      - A pin hurts [harm 2 endure], a grip holds still, and warmth heals.
      - Pulling out the hair ends it. Annis’s crows steal hair from the party.
      tick: whenever a crow gets away with someone’s hair
      solution:
      - The party fights off crows, and meets the last jurors at <at near>.
      - They make dolls of their own, and go looking for a hair of Annis’s head.
      - They face her at <at deep>, with children’s lives on the table.
      showdown:
        begins: Annis holds a child’s doll over a basin, and tells the party to go home. Her wax man steps between.
        each-round: She pins the doll of one of the party, if she has any, or else ducks a child’s. The wax man attacks. A child survives two duckings.
        won: Grip a doll of Annis for two rounds, while someone gathers the children’s. Or kill her, and catch the tray as she falls [harm 0 dodge].
        lost: She keeps the party’s dolls, and sends them to bring her the jurors by the next step.
      pieces:
        annis:
          who: Annis Grey
          at: deep
          look: A shaven-headed woman, with a tray of little figures.
          text: She warms wax <spot>.
          wants: nine for one
          manner: Is courteous, and burns all her own hair. She would give up the children for the foreman’s confession.
          threat: {rank: 3}
          special: She has a doll of anyone whom a crow has robbed.
        wax:
          who: the wax man
          at: hub
          look: A tall, yellow, faceless figure, with hair of many colours.
          text: It stands <spot>.
          wants: to keep her safe
          manner: Blocks the way, and smothers those who push past. Blades stick in it. Fire softens it, and drives it back.
          threat: {rank: 4}
          special: Blows that it takes are felt by the jurors.
        jury:
          who: the jurors
          at: near
          look: Four respectable men, one with a withered arm.
          text: They quarrel <spot>.
          wants: her dead
          manner: Have billhooks, and no plan. They say that the trial was fair. The foreman, Bale, says it most often.
          threat: {rank: 1, number: 4}
      uses:
      - A cake of beeswax lies <nook>, enough for three dolls.
      - Six crows [threat 1] roost <spot>, with beaks full of hair.
      - A black boar [threat 4] is penned <spot>, with Annis’s silver [worth 3]. Its bristles are all over the rails.
      levers:
      - at: far
        text: The drowned girl lies <spot>, laid out in flowers. Her locket holds a curl of her mother’s hair.
        snag: She sits up and fights [threat 3] for it, unless told that she was innocent, by someone who says why.
        rumour: The old woman carries flowers to <where>.
      - at: side
        text: Bale’s letter lies <nook>. He accused the girl because she refused him. Made to read it to Annis, he would buy the children’s lives.
        snag: The other jurors defend him until they have seen it. Annis then kills him, slowly, with the party watching.
        rumour: The foreman tried to burn something at <where>.
      secrets:
      - at: side
        text: A doll of a baby lies <nook>, wrapped in wool. Annis has been keeping a sick infant alive with it. Only she knows how.
        out: Beaten, Annis shows a shelf of other dolls, all warmly wrapped. They are the sick of the parish, whom she still keeps alive. They die if she does.
        end: If she is spared, she goes on healing, and hating. If not, there are six more funerals by spring.
        rumour: Not all of her dolls have pins. Look at <where>.
      steps:
      - text: A juror’s legs break where he stands. The crows come for the party’s hair [harm 1 dodge].
      - text: The wax man goes to fetch the jurors, and smothers whoever is with them.
        move: {wax: jury}
      - text: The wax man drags Bale to Annis. She sets the children’s dolls by the fire.
        move: {wax: deep, jury: deep}
      - text: The dolls melt. Four men and seven children die in the same minute.
        move: {jury: gone}
      gate:
        text: Black thread is webbed across this way, strung with pins [harm 1 endure]. It combs hair from whoever passes.
        ways: Burn it, go through hooded, or unpick it for a turn.
      wandering:
      - A juror’s wife [threat 1] walks by like a puppet, with a knife, begging to be stopped.
      - A hare [threat 2] with a woman’s eyes bites, and runs off with the blood.
      - Somebody’s dropped doll lies in the path. Treading on it would kill him.
      errands:
      - goal: the witch bottle
        lead: Bent nails are strewn at the way in.
        text: A stone bottle is buried <spot>, under a nest of adders [threat 2]. Whoever carries it is proof against dolls, and a pin meant for them strikes Annis.
      - goal: the children
        lead: Small coughs come from within.
        text: The jurors’ children are hidden <spot>, with a terrified aunt and her crossbow [harm 2 dodge]. If their heads are shaved and washed in salt, their dolls are only wax.
      ends:
      - If the children are saved, their mothers pay [worth 3], and do not ask after their husbands.
      - If Annis finishes, she makes one more doll, with her own hair.
    - titles: [Ridden, The Night Mare’s Bridle, Who Sleeps Here]
      avoid: [sewer]
      shape: hunter
      opening: A hag rides sleepers from the nearest village to this place, and leaves them when their hearts burst. She has three here now, bridled and still alive. She cannot be killed while she is out of her skin, and she has hidden it well.
      hook: A smith shows you his wife’s bed. The sheets are wet, and there is a horseshoe nailed to the print of her hand. Three nights running she came back at dawn, lathered and bleeding. Last night she did not come back.
      rule: The hag must stop and count any small things that are spilled before her, such as seeds or nails. A handful holds her for a round.
      rulings:
      - A sackful holds her for a turn. She never counts the same kind of thing twice.
      - She passes through any crack, but not across iron.
      tick: whenever one of the party sleeps or faints
      solution:
      - The party is hunted in the dark, and learns to spill things behind it.
      - They unbridle the ridden at <at deep>, and search for her skin.
      - They wait beside the skin, for she must come back to it.
      showdown:
        begins: As the skin is touched, the hag comes shrieking, mounted on whoever is still bridled.
        each-round: She leaps on one person, and forces the bit into their mouth [harm 2 resist]. Her mounts trample the rest. Something new to count stops her.
        won: Rub salt all through the skin, which takes three rounds, and let her put it on. She can then be killed [threat 3].
        lost: She rides one of the party away to <at deep>, with her skin under her arm. They will last until the next step.
      pieces:
        hag:
          who: the hag
          at: hub
          look: A raw, red, skinless woman, light as a cat.
          text: She squats <spot>, greasing a bridle.
          wants: a fresh mount
          manner: Drops on the last in line. She bargains only when her skin is in someone’s hands, and lies.
          threat: {rank: 5}
          special: Her weight stops the breath [harm 2 endure].
        ridden:
          who: the ridden
          at: deep
          look: Three people on all fours, with bits in their mouths and iron shoes.
          text: They stand tethered <spot>.
          wants: to wake
          manner: Kick and bite while bridled. Unbridled, they wake, and must be carried. The smith’s wife saw the hag go off alone, and come back raw.
          threat: {rank: 2, number: 3}
        cat:
          who: her familiar
          at: near
          look: A grey cat with a child’s hands.
          text: It watches <spot>.
          wants: to tell
          manner: Follows the party, and runs to fetch her. It knows where the skin is, and tells if held over water.
          threat: {rank: 2}
      things:
      - at: far
        text: The hag’s skin lies <nook>, folded small. It whispers to her if it is touched.
        rumour: Something pale and wet was seen hanging at <where>.
      uses:
      - A sack of millet lies <spot>, with a hole in it.
      - A keg of horseshoe nails stands <spot>. They can be counted once, or laid in a line.
      - A dead man lies <spot>, bridled in silver [worth 3]. The bridle leaps at the nearest mouth [harm 2 dodge].
      levers:
      - at: side
        text: A pound of coarse salt lies <nook>. Rubbed into her skin, it makes her mortal as soon as she wears it.
        snag: It is also the best thing to spill for her, and there is not enough for both.
        rumour: A salter was ridden to death at <where>.
      - at: door
        text: A spare bridle hangs <spot>. Forced on the hag, it makes her a grey mare, who must obey.
        snag: It takes two people, and a round when she is counting. She is free if it ever comes off.
        rumour: She keeps her tack at <where>.
      secrets:
      - at: far
        text: A wedding ring is sewn inside the skin’s finger. By day the hag is the smith’s mother, and does not know what she does.
        out: In her skin she is a bewildered old woman, who asks for her son. She remembers nothing. At the next dark moon she will be the hag again.
        end: If she is killed, the smith does not pay. If she is spared, she must sleep in iron every night.
        rumour: The smith’s mother has been seen near <where>, sleepwalking.
      steps:
      - text: The hag goes to her stable, and rides one of the three until his heart bursts.
        move: {hag: deep}
      - text: A heavy drowsiness falls [harm 1 resist]. The familiar leads her to the party.
        move: {cat: hub, hag: hub}
      - text: She mounts the smith’s wife, and gallops her through every Danger.
        move: {hag: near, ridden: near}
      - text: The last heart bursts. She puts on her skin, and is home before dawn.
        move: {hag: gone, ridden: gone}
      gate:
        text: Knotted manes are woven across this way. Whoever touches them falls asleep [harm 1 resist].
        ways: Cut them with iron, burn them, or crawl beneath with care.
      wandering:
      - A foundered man [threat 2], mad from riding, charges on all fours.
      - The familiar drops a live coal into somebody’s pack [harm 1 dodge].
      - A sleepwalker arrives from the village, with her mouth already open.
      errands:
      - goal: a holed stone
        lead: A pebble with a hole hangs at the way in.
        text: A hagstone lies <spot>, at the bottom of a freezing pool [harm 2 endure]. Its wearer cannot be ridden, and through it her skin shines from anywhere.
      - goal: a black cock
        lead: A muffled crowing comes from within.
        text: A cock is shut in a pot <spot>, among stoats [threat 1]. When it crows she must run for her skin, and shows the way.
      ends:
      - If the ridden come home, the smith draws their nails himself, and forges the party whatever it asks [worth 3].
      - If she gets away, one of the party begins waking tired.
    - titles: [The Pricker, The Bloodless Mark, Twenty Shillings a Head]
      avoid: [barrow, crypt, lead-mine, sewer, sunken-temple, wreck]
      shape: escort
      opening: Witch-finder Gaule has condemned four women with a trick needle, and holds them here to burn. One of them, Bet, really has the gift, and has never used it by choice. If she is frightened enough she will, and it will kill everyone near. They must be got out quietly.
      hook: A boy has walked nine miles to find anyone who is not from his village. His mother and three others burn at dusk. He saw the finder’s needle slide back into its handle. He asks you to be quick, because of what happens when his sister cries.
      rule: When Bet is frightened, every flame near her leaps at whatever frightened her [harm 2 dodge]. She cannot aim or stop it.
      rulings:
      - She is frightened by blows, shouts and the sight of Gaule.
      - Holding her hand and talking keeps her calm. With no flame near, nothing happens.
      tick: whenever Bet’s fire kills someone
      solution:
      - The party gets in past Gaule’s men, at <at hub>, and frees the women at <at deep>.
      - They lead four lamed prisoners out, dousing lights ahead and keeping Bet calm.
      - They meet Gaule and the village, with torches.
      showdown:
        begins: Before the party is out, Gaule bars the way with his men and the villagers. Every one of them has a torch.
        each-round: Gaule’s men attack. Unless someone spends the round calming Bet, fire takes one of the crowd, and then spreads to the party.
        won: Prick Gaule with his own needle, or read out his accounts, which takes two rounds. Or fight through, in three.
        lost: The women are dragged to the stakes, at <at near>. The party has until the next step, and the fire is laid.
      pieces:
        women:
          who: the accused
          at: deep
          look: Three women and a girl of twelve, who have not been let sleep.
          text: They are roped together <spot>.
          wants: to go home
          manner: Can only hobble. The mother explains about Bet, in a whisper. Old Joan will stay behind to delay pursuit, if asked.
        gaule:
          who: Finder Gaule
          at: side
          look: A neat man in black, with a case of needles.
          text: He writes up his accounts <spot>.
          wants: his fee
          manner: Believes in nothing, and has never met a witch. He accuses anyone who crosses him. He runs from real fire.
          threat: {rank: 3, armour: 1}
          special: His pistol is loaded with a silver button [harm 3 dodge].
        men:
          who: Gaule’s men
          at: hub
          look: Five men with cudgels and lanterns.
          text: They are stacking faggots <spot>.
          wants: an easy night
          manner: Pass anyone who brings wood or an accusation. They fight until one of them burns.
          threat: {rank: 2, number: 5}
      uses:
      - Two buckets and a wet blanket stand <spot>.
      - Barrels of pitch stand <spot>, under a hanging lamp. If Bet is frightened here, they go up [harm 3 dodge].
      - Gaule’s bloodhound [threat 3] lies <spot>, on his fees [worth 3]. It bays when it wakes.
      levers:
      - at: side
        text: Gaule’s trick needle lies <nook>. Used on him before the village, it finds a witch’s mark.
        snag: He is sitting beside it, and must be drawn off. Someone has to hold him still for the test.
        rumour: The finder keeps his instruments at <where>.
      - at: far
        text: Gaule’s account book lies <nook>. It lists who paid him to accuse each woman, and what land they gained.
        snag: Those who paid are in the crowd, and attack the reader. His clerk [threat 2] sleeps on it.
        rumour: The finder’s clerk has been drinking at <where>.
      secrets:
      - at: near
        text: A burned cradle lies <spot>, brought as evidence. Bet did that, at four years old, with her baby brother in it. She does not know.
        out: Once they are safe, Bet’s mother tells the party about the cradle. The girl is getting stronger. She asks them to take her far away, or else to give her poppy.
        end: If the party takes Bet, they have a dangerous child to teach. If she stays, a village burns within three years.
        rumour: One piece of the evidence, at <where>, is true.
      steps:
      - text: Gaule goes to question the women again. Lamps flare everywhere [harm 1 dodge].
        move: {gaule: deep}
      - text: His men patrol with the dogs, and club any stranger.
        move: {men: far}
      - text: The women are dragged to the stakes, and the village gathers with torches.
        move: {women: near, men: near, gaule: near}
      - text: The fire is lit, and Bet screams. Nobody within a hundred yards survives.
        move: {women: gone, men: gone, gaule: gone}
      gate:
        text: A watch fire fills this way, with two guards [threat 2] beyond it.
        ways: Smother it, bring Bet through blindfolded, or let her be frightened.
      wandering:
      - Three villagers [threat 1] with torches have come early, for a good place.
      - One of Gaule’s men [threat 2] drags in a fifth woman.
      - A dropped lantern crawls along the ground towards Bet [harm 1 dodge].
      errands:
      - goal: the magistrate
        lead: A carriage has overturned at the way in.
        text: A magistrate lies <spot>, held by two of Gaule’s men [threat 2]. She has a warrant for his arrest. The village would obey her.
      - goal: a real witch
        lead: Frost lies at the way in, out of season.
        text: An old woman sits <spot>, inside a ring of thorns [harm 2 dodge]. She can teach Bet to hold her fire, and would take her as a pupil.
      ends:
      - If the women get out, they have no homes to go to. Old Joan tells the party where her savings are [worth 2].
      - If Gaule survives unexposed, he has the party’s descriptions, and a new village.
