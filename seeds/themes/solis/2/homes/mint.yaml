frames:
  mint:
    homes:
    - trouble: heist
      centrepiece: Press Hall
      titles:
      - The Face on the Money
      - Heads I Win
      - Stealing the Realm
      opening: Whoever’s head is on the coinage is king, and everyone remembers it always being so. That is why the mint has such walls. Tonight a gang has broken in, taking nothing, and bringing a coin die engraved with their leader’s face.
      signs:
      - Warm trial shillings are bagged <nook>. The burglar’s broken nose already looks noble.
      - A royal portrait leans <spot>, its features slowly sliding into someone else’s.
      - Tied-up guards sit <spot>, beginning to feel that they ought to have bowed.
      - Burglars’ masks are stowed <nook>, each labelled with a dukedom.
      clock:
      - The presses quicken, and the coins in your purse squirm.
      - You catch yourself humming an anthem about a burglar.
      - The wagons roll out. King Nobby has always reigned.
      want:
        who: King Leofric
        text: King Leofric waits <spot> in a dressing gown, harder to recognise every minute. He offers a province for stopping <foe>, while he has one.
      foe:
        who: Nobby Scraggs
        text: Nobby Scraggs poses <spot>, admiring his face on a shilling. Already, whoever he orders to kneel must. Vanity might make him change dies.
      levers:
      - text: An apprentice’s die, hidden <nook>, flatters the king outrageously. Persuade <foe> that it shows him, and he will stamp Leofric back into power.
        rumour: A girl at <where> was scolded for engraving the king too handsome.
      - text: A caricaturist sketches <spot>. Let her show <foe> how those ears will look for all eternity, and he will stop everything for a recut.
        rumour: Someone at <where> has been thrown out of three courts for accuracy.
      secrets:
      - text: <want> has hidden a jemmy and an older die <nook>. He stole the throne this way himself. The rightful queen now scrubs floors.
        rumour: The king needed no directions to <where>, yet claims never to have visited.
      - text: The first decree of <foe> waits <nook>. It empties the debtors’ prisons, where his mother died. <want> means to build four more.
        rumour: The burglar sat up at <where> with a dictionary, asking how to spell Hereby.
      wandering: A pickpocket working for <foe> demands to be addressed as Archbishop.
      beyond: The false die was cut here, and an artist who disliked the job knows how to spoil the coronation of <foe>.
