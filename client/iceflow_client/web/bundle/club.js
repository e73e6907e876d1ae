import{a as tt,b as qt}from"./with-rounds.js?{edition}";import{Aa as F,Ba as I,Ca as q,Da as Y,Ea as R,Ga as E,H as P,Ha as Lt,I as B,Ia as Ot,K as O,Ka as Tt,L as pt,La as Z,M as ut,N as K,O as Q,P as T,Q as U,T as z,U as dt,V as ft,_a as At,a as t,b as nt,c as g,d as st,f as at,ga as X,gb as Et,h as rt,ha as bt,hb as S,i as it,ia as ht,ib as jt,j as W,ja as gt,jb as zt,k as lt,ka as yt,kb as It,l as e,ma as vt,n as j,na as kt,o as M,oa as _t,p as ct,pa as wt,qa as xt,r as $t,s as D,t as H,u as J,va as St,w as mt,wa as Ct,x as A,za as Pt}from"./page.js?{edition}";var Yt=["name","opponent","month","board"],Vt=["Walrus","Narwhal","Puffin","Beluga"],Qt=l=>Object.fromEntries([...l.map(n=>[I({name:n,level:n}),n]),...Vt.map(n=>[j("bot",n),n])]);function Xt({client:l,route:n}){var y,b;let s=Object.fromEntries(Yt.map($=>[$,n.get($)||void 0])),r=n.has("everything"),m=s.name||s.opponent?Qt((b=(y=l.state.server)==null?void 0:y.levels)!=null?b:[]):void 0,a={...s,everything:r,bot_names:m},{first:o,games:p,more:f}=B(l,{type:"list_games",...a}),i=P(l,{type:"list_players"});function d($,_){let w=new URLSearchParams(n);_?w.set($,_):w.delete($),mt(`?${w}`)}let u=$=>{var _;return t`<label class="field"
      >${e(`club.${$==="name"?"player":$}`)}<input
        list="players"
        maxlength="24"
        placeholder=${e("club.anybody")}
        value=${(_=s[$])!=null?_:""}
        onInput=${T(w=>d($,w))}
    /></label>`},h=($,_=[],w)=>{var C;return t`<label class="field"
      >${e(`club.${$}`)}<select
        value=${(C=s[$])!=null?C:""}
        onChange=${T(v=>d($,v))}
      >
        <option value="">${e("club.any")}</option>
        ${_.map(v=>t`<option value=${v}>${w(v)}</option>`)}
      </select></label
    >`};return t`
    <${S} title=${e("lobby.history")}>
      <${It} client=${l} title=${e("event.past")} finished most=${3} />
      <section class="card filters" role="search">
        ${u("name")}${u("opponent")}
        ${h("month",o==null?void 0:o.months,$=>F(`${$}-15T12:00`,{year:"numeric",month:"long"}))}
        ${h("board",o==null?void 0:o.boards,$=>j("board.name",$))}
        <label class="tick">
          <input
            type="checkbox"
            checked=${r}
            onChange=${()=>d("everything",r?"":"1")}
          />${e("club.everything")}
        </label>
        <datalist id="players">
          ${(i==null?void 0:i.type)==="players"&&i.players.map($=>t`<option value=${I($)} />`)}
        </datalist>
      </section>
      <section class="card">
        <p class="unseen" role="status">${o&&e("club.found",{count:p.length})}</p>
        ${o&&t`<${R} ...${{games:p,more:f}} />`}
      </section>
    <//>
  `}function Zt({client:l}){let n=P(l,{type:"list_players"}),s=(n==null?void 0:n.type)==="players"?n.players.filter(({banned:o})=>!o):[],r=s.filter(({games:o,level:p})=>o>0||p),c=r.filter(({level:o})=>!o),m=s.filter(o=>!r.includes(o)),a=r.map(o=>{var p;return t`
      <tr
        class=${nt({yardstick:o.level,own:o.number===((p=l.identity.me)==null?void 0:p.number)})}
      >
        <td>${c.indexOf(o)+1||""}</td>
        <th scope="row"><${q} player=${o} /></th>
        <td><${Y} player=${o} /></td>
        <td>${o.games}</td>
      </tr>
    `});return t`
    <${S} title=${e("lobby.ratings")}>
      <section class="card">
        <table class="leaderboard">
          <thead>
            <tr>
              ${["rank","player","rating","games"].map(o=>t`<th scope="col">${e(`club.${o}`)}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${a}
          </tbody>
        </table>
        <p class="quiet">${e("club.how")}</p>
      </section>
      ${m.length>0&&t`<section class="card">
          <h2>${e("club.unranked")}</h2>
          <p class="actions">${m.map(o=>t`<${q} player=${o} />`)}</p>
        </section>`}
    <//>
  `}var[G,V,Nt,et,ot]=[300,90,32,8,16];function te({client:l,number:n}){let s=l.identity.state.players.find(f=>f.number===n),r=P(l,{type:"show_player",player:n},s==null?void 0:s.name),{first:c,games:m,more:a}=B(l,{type:"list_games",player:n},s==null?void 0:s.name);if((r==null?void 0:r.type)!=="profile"){let f=(r==null?void 0:r.type)==="refused"?M(r):e("link.connecting");return t`<${S} title=${e("club.player")}><p class="card">${f}</p><//>`}let{player:o,ratings:p}=r;return t`
    <${S} title=${I(o)}>
      <section class="card">
        <p class="standing">
          ${o.games>0&&t`<${Y} player=${o} />`}
          <span class="quiet"
            >${e(o.games>0?"club.rated_games":"club.no_rating",{count:o.games})}</span
          >
        </p>
        ${p.length>0&&t`<${ee} ratings=${p} />`}
      </section>
      ${r.rivals.length>0&&t`<${oe} ...${r} />`}
      ${s&&!s.banned&&t`<${Et} ...${{client:l,own:s}} />`}
      <section class="card">
        <h2>${e("club.games")}</h2>
        ${c&&t`<${R} ...${{games:m,more:a}} />`}
      </section>
    <//>
  `}function ee({ratings:l}){let n=l.map(({rating:i})=>i),[s,r]=[Math.floor(Math.min(...n)/50-.1)*50,Math.ceil(Math.max(...n)/50+.1)*50],c=l.length-1,m=i=>c?i/c*G:G/2,a=i=>(r-i)/(r-s)*V,[o,p]=[F(l[0].time),F(l[c].time)],f=e("club.chart",{from:o,to:p,first:n[0],last:n[c],best:Math.max(...n)});return t`
    <svg
      class="chart ratings"
      viewBox="${-Nt} ${-et} ${G+Nt+et} ${V+et+ot}"
      role="img"
      aria-label=${f}
    >
      ${[s,(s+r)/2,r].map(i=>t`<path class="level" d="M0 ${a(i)}H${G}" /><text x="-6" y=${a(i)+3}>${i}</text>`)}
      <polyline points=${n.map((i,d)=>`${m(d)},${a(i)}`).join(" ")} />
      <circle cx=${m(c)} cy=${a(n[c])} r="3" />
      <text class="first" y=${V+ot-3}>${o}</text>
      <text x=${G} y=${V+ot-3}>${p}</text>
    </svg>
  `}function oe({player:l,rivals:n}){let s=r=>`?history&${new URLSearchParams({name:I(l),opponent:r})}`;return t`
    <section class="card">
      <table>
        <thead>
          <tr>
            ${["opponent","ahead","behind","tied","games"].map(r=>t`<th scope="col">${e(`club.${r}`)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${n.map(({rival:r,ahead:c,behind:m,tied:a})=>t`
              <tr>
                <th scope="row"><${q} player=${r} /></th>
                <td>${c}</td>
                <td>${m}</td>
                <td>${a}</td>
                <td>
                  <a class="player-link" href=${s(I(r))} onClick=${A}
                    >${c+m+a}</a
                  >
                </td>
              </tr>
            `)}
        </tbody>
      </table>
    </section>
  `}function Mt({jobs:l=[]}){return t`<div class="jobs" role="status">
    ${l.map(({kind:n,stage:s,done:r=0,total:c,problem:m})=>t`<label class="card">
          <span
            ><b>${e(`job.${n}`)}</b> ${e(`job.${s}`)} ${c&&`${r} / ${c}`}</span
          >
          ${c?t`<progress value=${r} max=${c} />`:t`<progress />`}
          ${m&&t`<span class="caution">${e("job.problem",{problem:m})}</span>`}
        </label>`)}
  </div>`}var ne=60;function Bt({client:l,order:n,edition:s,barred:r=[]}){let[[c,m],[a,o]]=[g(""),g(0)],p=P(l,{type:"list_players"},s),f=((p==null?void 0:p.type)==="players"?p.players:[]).filter(({level:u})=>!u).sort((u,h)=>h.number-u.number),i=f.filter(({name:u})=>u.toLowerCase().includes(c.trim().toLowerCase())),d=f.find(u=>u.number===a);return t`
    <label class="field"
      >${e("host.find",{count:f.length})}<input
        value=${c}
        onInput=${T(m)}
    /></label>
    <ul class="seats">
      ${i.slice(0,ne).map(u=>t`<li key=${u.number}>
            <span class="name"
              ><${q}
                player=${u}
              />${u.banned&&t`<small class="away">${e("host.banned")}</small>`}</span
            >
            <button
              aria-label=${e("host.manage.named",{name:u.name})}
              onClick=${()=>o(u.number)}
            >
              ${e("host.manage")}
            </button>
          </li>`)}
      ${r.map(u=>t`<li key=${u}>
            <span class="name quiet">${e("host.barred",{player:u})}</span>
            ${E("host.unban",()=>n({type:"ban",player:u,banned:!1}))}
          </li>`)}
    </ul>
    ${d&&t`<${K} title=${d.name} onClose=${()=>o(0)}><${se} ...${{order:n,player:d,people:f}} /><//>`}
  `}function se({order:l,player:{number:n,name:s,banned:r},people:c}){let[m,a]=g(""),o=c.filter(({number:i})=>i!==n).sort((i,d)=>i.name.localeCompare(d.name)),p=o.find(({number:i})=>`${i}`===m),f=(i,d)=>t`<${O}
      key=${i+m}
      label=${e(`host.${i}`)}
      question=${e(`host.${i}.sure`,{name:s,heir:p==null?void 0:p.name})}
      onConfirm=${()=>l({type:i,player:n,...d})}
    />`;return t`
    <${z}
      label=${e("host.name")}
      name=${s}
      action=${e("menu.rename")}
      onName=${i=>l({type:"rename_player",player:n,name:i})}
    />
    <label class="field"
      >${e("host.same_as")}<select value=${m} onChange=${T(a)}>
        <option value="">${e("host.nobody")}</option>
        ${o.map(i=>t`<option value=${i.number}>${i.name}</option>`)}
      </select></label
    >
    <div class="actions">
      ${p&&f("merge",{into:p.number})}
      ${r?E("host.unban",()=>l({type:"ban",player:n,banned:!1})):f("ban")}
      ${f("erase")}
    </div>
  `}async function Rt(l){let n=await l.asHost({type:"prepare_backup"});if(n.type!=="backup_link")return!1;let s={href:n.link,download:"iceflow-backup.zip"};return Object.assign(document.createElement("a"),s).click(),!0}function Dt({client:l,order:n,server:s,overview:r}){var y;let[[c,m],[a,o]]=[g(s.name),g("")],[p]=g((y=s.offers)!=null?y:[]),[f,i]=g(!1);async function d(b){i(!1);let $=await n({type:"configure",...b});return i($),$}async function u(b){await d({password:b})&&(lt("password",b),o(""))}function h({name:b,values:$}){var w,C;let _=JSON.stringify((C=(w=s.offers)==null?void 0:w.find(v=>v.name===b))==null?void 0:C.values[0]);return t`<${U}
      legend=${j("new",b)}
      options=${$.map(v=>[v,t`<bdi>${Tt(b,v)}</bdi>`])}
      value=${$.find(v=>JSON.stringify(v)===_)}
      onPick=${v=>d({usual:{[b]:v}})}
    />`}return t`
    <${Q} class="with-button" onSend=${()=>d({name:c})}>
      <label class="field"
        >${e("host.server_name")}<input maxlength="60" value=${c} onInput=${T(m)}
      /></label>
      <button disabled=${c===s.name}>${e("menu.rename")}</button>
    <//>
    <${Q} class="with-button" onSend=${()=>u(a)}>
      <label class="field"
        >${e(r.has_password?"host.new_password":"host.password")}<input
          maxlength="200"
          autocomplete="off"
          autocapitalize="off"
          value=${a}
          onInput=${T(o)}
      /></label>
      <button disabled=${!a.trim()}>${e("common.save")}</button>
    <//>
    <div class="actions">
      ${r.has_password&&Lt("host.unlock",()=>u(""))}
      <span class="quiet" role="status">${f&&e("host.saved")}</span>
    </div>
    <${Pt} client=${l} />
    <h2>${e("host.usual")}</h2>
    ${p.map(h)}
  `}function Ht({client:l,overview:n}){let{disk_bytes:s,free_bytes:r,tables:c,copied_steps:m,abandoned:a}=n,[o,p]=g(!1),f=(u,h=0)=>u.toLocaleString($t.language,{maximumFractionDigits:h}),i=Object.entries({copied_steps:m,abandoned:a}).map(([u,{used:h,cap:y}])=>t`<label class="field"
        >${e(`host.${u}`,{used:f(h),cap:f(y)})}<meter
          value=${h}
          max=${y}
      /></label>`),d=async()=>p(!await Rt(l));return t`
    <h2>${e("host.storage")}</h2>
    <p>
      ${e("host.disk",{tables:f(c),used:f(s/1e6,1),free:f(r/1e9,1)})}
    </p>
    ${i}
    <div class="actions">${E("host.backup",d)}</div>
    <p class=${o?"caution":"quiet"} role="status">
      ${e(o?"host.backup.failed":"host.backup.how")}
    </p>
  `}var ae=["","people","bots","import","abandoned"],Ft=200;function Gt({client:l,order:n,edition:s}){let[r,c]=g(""),[m,a]=g([]),o={token:W("host"),kind:r||void 0},{first:p,games:f,more:i}=B(l,{type:"list_all_tables",...o},s),d=f.map(({code:$})=>$),u=d.filter($=>m.includes($));async function h(){for(let $=0;$<u.length;$+=Ft)await n({type:"delete_tables",codes:u.slice($,$+Ft)})}let y=({code:$})=>t`<label class="tick"
      ><input
        type="checkbox"
        aria-label=${e("seating.heading",{code:$})}
        checked=${u.includes($)}
        onChange=${()=>a(u.includes($)?u.filter(_=>_!==$):[...u,$])}
    /></label>`,b=u.length;return t`
    <${U}
      legend=${e("host.show")}
      options=${ae.map($=>[$,e($?`club.kind.${$}`:"club.any")])}
      value=${r}
      onPick=${c}
    />
    <div class="actions">
      ${b<d.length?E("host.tick_all",()=>a(d)):b>0&&E("host.tick_none",()=>a([]))}
      ${b>0&&t`<${O} key=${b} label=${e("host.delete",{count:b})} question=${e("host.delete.sure",{count:b})} onConfirm=${h} />`}
    </div>
    ${p&&t`<${R} ...${{games:f,more:i}} before=${y} />`}
  `}var[re,Wt]=[2500,500];function ie({client:l,state:{server:n}}){let[[s,r],[c,m]]=[g(""),g(0)],a=le(l,c);if((a==null?void 0:a.type)!=="overview"||!n){let i=(a==null?void 0:a.type)==="refused"?`${M(a)} ${e("host.link")}`:e("link.connecting");return t`<${S} title=${e("lobby.host")}><p class="card">${i}</p><//>`}let o={client:l,edition:c,async order(i){let d=()=>m(y=>y+1),u=setTimeout(d,Wt),{type:h}=await l.asHost(i);return clearTimeout(u),d(),h!=="refused"}},p={visitors:t`<${ce} ...${a} />`,tables:t`<${Gt} ...${o} />`,players:t`<${Bt} ...${o} barred=${a.barred} />`,server:t`<${Dt} ...${{...o,server:n,overview:a}} /><${Ht}
        ...${{client:l,overview:a}}
      />`},f=Object.fromEntries(Object.entries(p).map(([i,d])=>[i,{title:e(`host.${i}`),content:i===(s||"visitors")&&d}]));return t`
    <${S} title=${e("lobby.host")}>
      <${Mt} jobs=${a.jobs} />
      <${At} ...${{panels:f,picked:s,onPick:r}} />
    <//>
  `}function le(l,n){var m;let[s,r]=g(0),c=P(l,{type:"oversee",token:(m=W("host"))!=null?m:""},`${n} ${s}`);return st(()=>{if((c==null?void 0:c.type)!=="overview")return;let a=setTimeout(()=>r(s+1),c.jobs?Wt:re);return()=>clearTimeout(a)},[c]),c}function ce({visitors:l}){return t`
    <table>
      <thead>
        <tr>
          ${["who","address","where"].map(n=>t`<th scope="col">${e(`host.${n}`)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${l.map(({name:n,address:s,table:r,connections:c})=>t`
            <tr>
              <th scope="row">
                <bdi>${n!=null?n:e("host.guest")}</bdi>${c>1&&` ×${c}`}
              </th>
              <td><bdi>${s}</bdi></td>
              <td>
                ${r?t`<a class="code player-link" href=${H(r,!0)} onClick=${A}>${r}</a>`:e("host.no_table")}
              </td>
            </tr>
          `)}
      </tbody>
    </table>
  `}var $e=600,me=["in","resting"];function Jt({server:l,view:n,may:s,act:r}){let{code:c,rounds:m,final:a,played:o,status:p,draft:f}=n,i=o.length+1,d=p!=="finished"&&!s("end_table"),u=(k,L,x)=>t`<button onClick=${()=>r(L,x)}>${k}</button>`,h=(k,L)=>s(L)&&t`<${O}
      label=${e(k)}
      question=${e(`${k}.sure`)}
      onConfirm=${()=>r(L)}
    />`,y=at(-1/0),b=(k,L)=>t`<button onClick=${({timeStamp:N,detail:Ut})=>{Ut>0&&(y.current=N),r("replan",{rounds:m,final:a,...L})}}>${e(k)}</button>`,$=k=>{k.detail&&k.timeStamp-y.current<$e&&k.stopPropagation()},[_,w]=g("");async function C(){let k=it();(await r("share_event",{link:k})).type==="accepted"&&w(k)}let v=s("replan")&&t`<div class="actions">
      ${b("event.add_round",{rounds:m+1})}
      ${m>Math.max(o.length,1)&&b("event.drop_round",{rounds:m-1})}
      ${b(a?"event.drop_final":"event.add_final",{final:!a})}
    </div>`;return t`
    <section class="card" onClickCapture=${$}>
      <h2>${e("event.organiser")}</h2>
      ${d&&t`<button
          class="primary"
          disabled=${!s("start_round")}
          onClick=${()=>r("start_round",{round:i})}
        >
          ${i>m?e("event.start.final"):e("event.start",{round:i})}
        </button>`}
      ${d&&f.length===0&&t`<p class="quiet">${e("event.start.waiting")}</p>`}
      ${o.length>0&&v}
      <details>
        <summary>${e("event.more")}</summary>
        <div class="stack">
          ${o.length===0&&v}
          ${s("enter_bot")&&t`<div class="actions" role="group" aria-label=${e("event.add_bot")}>
              <span>${e("event.add_bot")}</span>
              ${l.levels.map(k=>u(j("level",k),"enter_bot",{level:k}))}
            </div>`}
          <div class="actions">
            ${o.length>0&&h("event.finish","finish_event")}${h("event.delete","delete_event")}
          </div>
          ${_?t`<${Ct}
                    label=${e("event.private_link")}
                    link=${J(l,`${D(c)}#organiser=${_}`)}
                  />
                  <p class="quiet">${e("event.share.about")}</p>`:t`<button onClick=${C}>${e("event.share")}</button>`}
        </div>
      </details>
    </section>
  `}function Kt({view:l,act:n,entrant:s}){let[r,c]=g(!1),{presence:m="in"}=l.entrants[s],a=ct(l.entrants[s]),o=p=>()=>(c(!1),n("set_presence",{entrant:s,presence:p}));return t`
    <${ut} glyph="menu" label=${e("event.set",{name:a})} onClick=${()=>c(!0)} />
    ${r&&t`<${K} title=${a} onClose=${()=>c(!1)}>
        <div class="actions">
          ${me.map(p=>p!==m&&t`<button onClick=${o(p)}>${e(`event.set.${p}`)}</button>`)}
          ${m!=="left"&&t`<${O} label=${e("event.set.left")} question=${e("event.be.left.sure")} onConfirm=${o("left")} />`}
        </div>
        <p class="quiet">${e("event.set.about")}</p>
      <//>`}
  `}var pe=20;function ue({client:l,state:{server:n},code:s}){var v,k,L;let[r,c]=g(!1),m=(k=(v=l.events.followed[s])==null?void 0:v.role.may)==null?void 0:k.includes("delete_event"),{view:a,role:o,refused:p}=(L=dt(l,s,r||m?1/0:pe))!=null?L:{};if(!a||!o||!n)return t`<${S} title=${e("lobby.events")}>
      <section class="card">
        <p>${p?M(p):e("link.connecting")}</p>
        ${p&&t`<a class="button" href="./" onClick=${A}>${e("ending.lobby")}</a>`}
      </section>
    <//>`;let f=x=>{var N;return!!((N=o.may)!=null&&N.includes(x))},i={client:l,server:n,view:a,role:o,may:f,act:ft(l,s)},{played:d,draft:u,status:h}=a,[y,b]=[h==="finished",d.length-1],$=x=>t`<${Kt} ...${{...i,entrant:x}} />`,_=d.map((x,N)=>N).filter(x=>y||u.length>0||x<b),w=t`<section class="card">
    ${!y&&t`<${St} label=${e("event.invite")} link=${J(n,D(s))} />`}
    <div class="actions">
      <a class="button" href="${D(s)}&tv" target="_blank"
        ><${pt} name="screen" />${e("lobby.tv")}</a
      >
      ${d.length>0&&t`<${Z} href="events/${s}/standings.csv" name="iceflow-${s}.csv" label=${e("event.csv")} /><${Z} href="events/${s}/standings.json" name="iceflow-${s}.json" label=${e("event.json")} />`}
    </div>
  </section>`,C=h==="open"&&f("replan");return t`
    <${S} title=${a.name}>
      <section class="card event">
        <header>
          <h2>${bt(a)}</h2>
          <${xt} ...${{client:l,view:a}} />
        </header>
        ${y?d.length>0&&t`<${wt} view=${a} />`:t`<p class="quiet">${ht(a)}</p>`}
        <${de} ...${i} />
      </section>
      ${f("delete_event")&&t`<${Jt} ...${i} />`} ${C&&w}
      ${a.order.length>0&&t`<section class="card">
          ${d.length>0&&t`<h2>${e("event.standings")}</h2>`}
          <${_t} view=${a} own=${o.entrant} tool=${f("arrange")&&$} />
          ${!!a.unlisted&&t`<button class="plain" onClick=${()=>c(!0)}>${e("event.show_all",{count:gt(a)})}</button>`}
          ${d.length>0&&t`<p class="quiet">${e("event.how")} ${a.final&&e("event.how.final")}</p>`}
        </section>`}
      ${u.flat().length>0&&(d.length>0||f("swap_seats"))&&t`<section class="card">
          <h2>${e("event.draft")}</h2>
          <${qt} ...${i} />
        </section>`}
      ${d.length>0&&t`<section class="card">
          ${!_.includes(b)&&t`<h2>${X(a,b)}</h2>
              <${tt} ...${i} index=${b} />`}
          ${_.reverse().map(x=>t`<details key=${x}>
                <summary>${X(a,x)}</summary>
                <${tt} ...${{...i,index:x}} />
              </details>`)}
        </section>`}
      ${!C&&w}
    <//>
  `}function de({client:l,view:n,role:s,may:r,act:c}){var b;let{entrant:m,table:a}=s,[o,{me:p}]=[n.entrants[m!=null?m:-1],l.identity],f=$=>jt(l,n.code,$),i=$=>()=>c("set_presence",{entrant:m,presence:$}),d=o!=null&&o.presence?"in":"resting",u=n.played[n.played.length-1],h=!a&&n.status==="playing"&&u.final&&u.tables[0],y=o&&!o.final_place&&yt(n);return t`
    <p role="status">
      <strong>${vt(n,s)}</strong>
      ${y&&` ${e("event.your_place",{place:o.place,points:(b=o.points)!=null?b:0})}`}
    </p>
    ${n.tie&&t`<p class="quiet">${kt(n)}</p>`}
    ${h&&t`<a class="button primary" href=${H(h)} onClick=${A}>${e("event.watch_final")}</a>`}
    ${a&&t`<a class="button primary" href=${H(a)} onClick=${A}>${e("event.to_table")}</a>`}
    ${!o&&!h&&r("check_in")&&(p?t`<button class="primary" onClick=${()=>f("")}>
            ${e("event.check_in.as",{name:p.name})}
          </button>`:t`<${z}
              name=${rt()}
              action=${e("event.check_in")}
              primary
              needed
              onName=${f}
            />
            <${Ot} client=${l} />`)}
    ${o&&!h&&r("set_presence")&&t`<div class="actions">
        <button class=${o.presence?"primary":""} onClick=${i(d)}>
          ${e(`event.be.${d}`)}
        </button>
        ${o.presence!=="left"&&t`<${O} label=${e("event.be.left")} question=${e("event.be.left.sure")} onConfirm=${i("left")} />`}
      </div>`}
  `}export{zt as EventList,ue as EventPage,Xt as History,ie as HostPage,Zt as Leaderboard,te as PlayerPage};
