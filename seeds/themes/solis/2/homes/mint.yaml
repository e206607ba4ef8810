frames:
  mint:
    homes:
    - trouble: heist
      titles: [The Face on the Money, Heads I Win, Stealing the Realm]
      shape: heist
      centrepiece: Press Hall
      opening: Whoever’s head is on the coinage is king, and everyone remembers it always being so. Tonight Nobby Scraggs and his gang have broken in, taking nothing, and bringing a coin die engraved with his face. His shillings go out at dawn. Without the die they are forgeries, so King Leofric wants it stolen.
      hook: A man in a dressing gown beckons you into the mint, holding a penny beside his face. “I am the king,” he says, “until about six o’clock. A burglar is in there putting his own head on the money. Get his die, and name your province.”
      rule: Whoever carries a coin must obey one-word orders from the person whose head is on it.
      rulings:
      - “Kneel” or “Stop” costs one hearer a round. “Drop” empties their hands. Nobody dies to order.
      - Pennies show Leofric, and shillings Nobby. Scratching your own portrait on one takes a turn.
      - Planting a coin takes a hit or a bribe, and shedding one takes a round. Nobby cannot be caught this way.
      tick: if anyone in the party kneels to Nobby
      solution:
      - Leofric, at <at door>, briefs the party. They check their pockets, and bluff past the Dukes.
      - They recruit Farida, at <at far>, and the Archbishop, at <at side>.
      - They talk Nobby out of his die, at <at deep>, and survive a king’s gratitude.
      showdown:
        begins: When the party begs an audience, at <at deep>, Nobby stops the press. The Dukes hand round shillings, and stay.
        each-round: Nobby asks who sent them, then what ails his portrait, then why the die must leave. After a poor answer he says “Jump” [harm 3 dodge], and the Dukes attack.
        won: After three good answers, he hands over the die. Farida’s sketch counts as one, and the Archbishop’s word as another.
        lost: Nobby has Leofric’s nose broken, so that no penny will ever match him again. The party is thrown out at <at door>.
        after: Whoever is now king dislikes kingmakers. He pays the party in his own coin, says “Kneel”, and calls five guards [threat 2 armour 1]. He backs down if they are beaten, or the press at <at deep> is seized.
      pieces:
        nobby:
          who: Nobby Scraggs
          at: deep
          look: A small burglar with enormous ears, whose broken nose already looks noble.
          text: He poses <spot>, admiring a shilling while the press runs.
          wants: to be king, and to look it
          manner: Receives flatterers, and attacks anyone who calls him a burglar. Only he can unlock the die from the press, and only vanity would make him.
          threat: {rank: 3, armour: 1}
          special: Flicks shillings down collars [harm 0 dodge], then says “Jump”, into machinery [harm 3 dodge].
        dukes:
          who: the Dukes
          at: hub
          look: Five burglars, each with a dukedom written on his mask.
          text: They are <spot>, dividing up a map.
          wants: to keep their new estates
          manner: Hand each visitor one of Nobby’s shillings, and pass those who pocket it. They attack anyone who refuses.
          threat: {rank: 2, number: 5}
        archbishop:
          who: the Archbishop
          at: side
          look: A huge safe-breaker, in a mitre made from a money bag.
          text: He sits <spot>, practising blessings with a sledgehammer.
          wants: to be called Your Grace
          manner: Attacks anyone who is disrespectful. He accepts all donations, without looking at the heads.
          threat: {rank: 4, armour: 1}
        leofric:
          who: King Leofric
          at: door
          look: A man in a dressing gown, harder to recognise every minute.
          text: He waits <spot>, checking himself against a penny.
          wants: to go on having been king
          manner: Explains the coins, and that vain Nobby trusts the Archbishop. He once banished Farida, a caricaturist. He comes if asked, and says “Charge” when frightened.
          threat: {rank: 0}
      uses:
      - A hand punch lies <nook>, loaded with blanks. In one round, it strikes a coin showing whoever holds it.
      - An old penny lies <nook>. The ghost of its mad queen follows the carrier, and at bad moments says “Dance”.
      - A tray of buns stands <spot>, each with one of Nobby’s shillings baked inside. A swallowed coin counts as carried.
      levers:
      - at: side
        text: The Archbishop is Nobby’s oldest friend. If he vouches for the party as Royal Engravers, Nobby trusts them.
        snag: He first hears their confessions, and hammers anyone with nothing as bad as burglary to confess.
        rumour: Nobby believes anything said by the big man at <where>.
      - at: far
        text: Farida, a caricaturist, sketches <spot>. If she shows Nobby how those ears will look for eternity, he hates his portrait.
        snag: He will want her hanged. She goes only in disguise, or with Leofric’s pardon.
        rumour: Someone at <where> has been thrown out of three courts for accuracy.
      secrets:
      - at: near
        text: Nobby’s first decree lies <nook>, badly spelled. It empties the debtors’ prisons, where his mother died. Leofric means to build four more.
        out: Nobby runs after them with his first decree, freeing all debtors. Leofric would build more prisons, but Nobby’s Dukes would plunder the realm. Break the die, or hand it back?
        when: after
        end: If Nobby reigns, six thousand debtors walk free, and the Dukes rob the realm bare. Under Leofric, the prisons grow.
        rumour: The burglar sat up at <where> with a dictionary, asking how to spell Hereby.
      steps:
      - text: The Dukes go to arrest Leofric for impersonating royalty. The party catch themselves humming an anthem about a burglar.
        move: {dukes: leofric}
      - text: The Dukes drag any captives to Nobby. Hot shillings spray from the vents, and into the party’s boots [harm 1 dodge].
        move: {dukes: deep, leofric: deep}
      - text: Unless befriended, the Archbishop attacks the party as heretics. Then he goes to <at hub>, to clear the way for the coin wagons.
        move: {archbishop: hub}
      - text: The wagons roll out. King Nobby has always reigned, and the party have always been wanted for treason.
      gate:
        text: Four mint guards [threat 2 armour 1] hold this way, and already remember swearing loyalty to Nobby.
        ways: Have Leofric order them aside, since their wages show his head; slip them coins showing yours; or fight.
      wandering:
      - A pickpocket [threat 1], now Lord Chancellor, is putting Nobby’s shillings into people’s pockets, starting with yours.
      - Two of Nobby’s lookouts [threat 2] demand that you name the king, and cosh anyone who hesitates.
      - A sack of hot new shillings bursts overhead [harm 1 dodge]. One lodges in everybody’s clothes.
      errands:
      - goal: the rightful queen’s die
        lead: A charwoman’s bucket stands beside it, with a strangely regal air.
        text: An older die lies <nook>, under a spring blade [harm 2 dodge], with Leofric’s own jemmy. He stole the throne the same way. Put in the press, it restores the charwoman, who was rather good.
      - goal: the gang’s wagons
        lead: Fresh hoofprints go in, with sacking tied over them.
        text: The harness for Nobby’s coin wagons hangs <spot>, watched by three carters [threat 2]. If it is cut, the shillings cannot leave on time, and the last step is put off once.
      ends:
      - If Leofric stays king, the province turns out to be a marsh, but it has rents [worth 3].
      - If Nobby is crowned, a man in a dressing gown tells the story in taverns, for pennies.
    - trouble: bailiffs
      titles: [Money Attracts Money, A Runaway Fortune, The Rolling Balance]
      shape: hunter
      centrepiece: Melting House
      opening: Comptroller Kasimir has paid no bill for nine years, and so much gold in one place has begun to attract more. It is now a rolling ball, the Fortune, which crushes whoever has any. Kasimir wants it to grow. Ngozi, the wages clerk, wants it melted or spent before it breaks out into the town.
      hook: As you pass the mint’s gate, something huge and yellow rolls by inside. All your gold tears out of your purses and flies after it, with several wedding rings and a bishop’s tooth. A clerk calls through the grating, begging you to come and stop it.
      rule: Gold pulls gold, so loose pieces fly to the largest amount in sight, and the Fortune rolls after any that are held.
      rulings:
      - Any unwrapped gold is bait. The Fortune follows it at walking pace, but cannot climb.
      - Wrapping gold in an unpaid bill stops all pull. Silver has none.
      - Planting a coin on an enemy takes a hit, and makes them bait.
      tick: whenever the Fortune swallows the party’s bait
      solution:
      - Ngozi, at <at door>, supplies bait. The party meets the guards, and runs from the Fortune.
      - They win over the guards with the ledger, from <at side>, and look over the pit at <at deep>.
      - They trap the Fortune in a room of their choice, and then round up its young.
      showdown:
        begins: The players choose a room and build a trap. When gold is unwrapped there, the Fortune comes, with Kasimir and any guards still on his side.
        each-round: The Fortune rolls at the nearest bait [harm 3 dodge]. Kasimir darts somebody else [harm 1 dodge], to draw it away from the trap.
        won: Lure the Fortune into a pit, or spend three rounds papering it with unpaid bills. Doors and cages fail, since it pours through any gap.
        lost: The Fortune carries the fallen to <at door>, inside it, and rolls over Ngozi, killing her.
        after: Three Small Fortunes [threat 3] budded off in the struggle, and have rolled to <at near>, <at side> and <at far>. Bait each one, and wrap it in bills. Any two that meet become one [threat 4].
      pieces:
        fortune:
          who: the Fortune
          at: far
          look: A ball of gold coins eight feet high, with a boot sticking out.
          text: It rocks <spot>, digesting a candlestick.
          wants: more
          manner: Mindless. It rolls over anyone between it and gold, and pours through doorways. Coins knocked off it fly back.
          threat: {rank: 5, armour: 2}
          special: Whoever it rolls over is carried along inside [harm 3 dodge], until pulled out.
        kasimir:
          who: Comptroller Kasimir
          at: deep
          look: A thin, happy man in a coat sewn from final demands.
          text: He stands <spot>, counting under his breath.
          wants: never to see the total go down
          manner: Attacks anyone who would melt or spend the Fortune, and laughs at pleas. His coat is full of gold. Tearing it makes him bait.
          threat: {rank: 3, armour: 1}
          special: His barbed gold darts make the victim bait.
        guards:
          who: the unpaid guards
          at: hub
          look: Four ragged halberdiers, with pale marks where their rings were.
          text: They hold a checkpoint <spot>.
          wants: nine years’ wages
          manner: Seize all gold, and fight anyone who objects. Kasimir has told them that there is no record of their wages.
          threat: {rank: 2, number: 4, armour: 2}
        ngozi:
          who: Ngozi
          at: door
          look: A clerk with her arm in a sling, and a spike full of bills.
          text: She sits <spot>, well back from the doorway.
          wants: everybody paid
          manner: Hands over three sovereigns, each wrapped in a bill. She explains the pull, the casting pit and the ledger.
          threat: {rank: 0}
      uses:
      - A gold-headed harpoon lies <nook>, wrapped in a tailor’s bill. Unwrapped, it flies at the richest thing in sight [harm 3 dodge].
      - A gold ingot [worth 3] is chained down <spot>, under a quilt of bills. Bared, it drags in anyone holding coin.
      - An alderman [threat 1] hangs on to a ring bolt <spot>. He has swallowed his savings, and the Fortune knows.
      levers:
      - at: deep
        text: A casting pit lies here, under an iron lid. Opened, it is too deep for the Fortune to leave.
        snag: The guards have the key. Whoever baits the pit needs hauling out, quickly.
        rumour: Nothing that went into the pit at <where> ever rolled out again.
      - at: side
        text: The ledger of debts lies <spot>. Shown their wages in it, the guards change sides, and bring sacks of bills.
        snag: Kasimir has sewn their page into his coat. It must be snatched, and matched to its stub.
        rumour: The Comptroller will not go near one book at <where>, and calls it obscene.
      secrets:
      - at: near
        text: A royal order lies <nook>. Melted gold is the Crown’s, and whoever melts it gets a reward [worth 4]. The mint’s creditors would then get nothing.
        out: Ngozi admits that melting the gold earns a royal reward, and ruins two thousand creditors. Spending pays everyone in the ledger, and the party are not in it. Melt, or spend?
        when: after
        end: If it is melted, the party are rich, and no baker will serve them. If spent, their own gold goes too, but they never buy another drink here.
        rumour: The wages clerk hid a royal order at <where>, and looks ashamed of it.
      steps:
      - text: The Fortune smells the guards’ takings, and rolls after them. They run for the way out.
        move: {fortune: hub, guards: door}
      - text: Kasimir stalks the party, and shoots a gold dart into one of them [harm 1 dodge]. Then he goes to <at hub>, to admire the Fortune.
        move: {kasimir: hub}
      - text: The Fortune, now ten feet high, batters the outer wall at <at door>. Slates and stones fall on the party [harm 2 dodge].
        move: {fortune: door}
      - text: The Fortune breaks out and rolls down Goldsmiths’ Row, with Kasimir running behind. It does not go round the houses.
        move: {fortune: gone, kasimir: gone}
      gate:
        text: Gold dust whirls round an ingot that is jammed here, hard enough to strip skin [harm 2 endure].
        ways: Paper yourselves with bills, cross behind a door, or draw off the dust with a bigger lump of gold.
      wandering:
      - A Small Fortune [threat 3], the size of a pig, has budded off, and goes for your ankles.
      - Three creditors [threat 2] have broken in with crowbars, and take you for the management.
      - A flock of wedding rings comes through at head height [harm 1 dodge], chasing a rolling goblet.
      errands:
      - goal: the bill for the war
        lead: Loose coins edge away from it, as if embarrassed.
        text: The unpaid bill for the last war lies <spot>, as big as a sail, with a paper-fed rat [threat 3] nesting in it. It would cover the whole Fortune at one throw.
      - goal: the spare crown
        lead: Everything yellow nearby leans slightly towards it.
        text: The realm’s spare crown [worth 3] is boxed <nook>, behind a poisoned lock [harm 2 endure]. The Fortune prefers it to all other gold, and follows it from anywhere at a respectful distance.
      ends:
      - If the Fortune is stopped, Ngozi becomes Comptroller, and pays everything on the day, out of fear.
      - If it escapes, it is last seen forty feet high, heading for a dragon.
