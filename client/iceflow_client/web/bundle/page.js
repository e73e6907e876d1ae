var Vm=Object.defineProperty;var Pa=e=>{throw TypeError(e)};var Zm=(e,t,n)=>t in e?Vm(e,t,{enumerable:!0,configurable:!0,writable:!0,value:n}):e[t]=n;var Pe=(e,t,n)=>Zm(e,typeof t!="symbol"?t+"":t,n),Lr=(e,t,n)=>t.has(e)||Pa("Cannot "+n);var x=(e,t,n)=>(Lr(e,t,"read from private field"),n?n.call(e):t.get(e)),P=(e,t,n)=>t.has(e)?Pa("Cannot add the same private member more than once"):t instanceof WeakSet?t.add(e):t.set(e,n),F=(e,t,n,o)=>(Lr(e,t,"write to private field"),o?o.call(e,n):t.set(e,n),n),b=(e,t,n)=>(Lr(e,t,"access private method"),n);var Tr=(e,t,n,o)=>({set _(s){F(e,t,s,n)},get _(){return x(e,t,o)}});var tt,Fa,Jm,Ue,Nr,as,Wa,ss,ja,zr,Dr,Ha,uo=Symbol.for("pv"),cs={},ls=[],tp=/^m(i|n|o|s|text|space)$/,Pr=Array.isArray,Ur=ls.slice,tn=Object.assign;function Je(e){e&&e.parentNode&&e.remove()}function Ga(e,t,n){var o,s,r,i={},a=arguments.length;for(r in t)r=="key"?o=t[r]:r=="ref"&&typeof e!="function"?s=t[r]:i[r]=t[r];return a>2&&(i.children=a>3?Ur.call(arguments,2):n),lo(e,i,o,s,null)}function lo(e,t,n,o,s){var r={type:e,props:t,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:uo,__v:s||++Fa,__i:-1,__u:0};return!s&&tt.vnode&&tt.vnode(r),r}function us(e){return e.children}function rs(e,t){this.props=e,this.context=t,this.__g=0}function en(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&en(e.__,e.__i+1)}function Rr(e){(8&e.__g||(e.__g|=8,Ue.push(e),as++))&&Nr==tt.debounceRendering||((Nr=tt.debounceRendering)||queueMicrotask)(qa)}function qa(){try{for(var e,t,n,o,s,r,i,a=1;Ue.length;)if(tt.__k&&tt.__k(),Ue.length>a&&Ue.sort(Wa),e=Ue.shift(),a=Ue.length,e&&8&e.__g&&(s=e.__P)&&(o=(t=e.__v).__e,r=[],i=[],(n=tn({constructor:uo},t)).__v=t.__v+1,tt.vnode&&tt.vnode(n),Wr(s,n,t,e.__n,s.namespaceURI,32&t.__u?[o]:null,r,o||en(t),32&t.__u,i),n.__v=t.__v,n.__.__k[n.__i]=n,Xa(r,n,i),t.__=t.__e=null,n.__e!=o))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(c){return c&&(n.__e=c.__e)})}finally{(as=Ue.length)&&(Nr||queueMicrotask)(qa)}}function Qa(e,t,n,o,s,r,i,a,c,f,u){var m,h,p,$,A,g,y,v=o.__k||ls;for(Pr(t)||(t=[t]),c=ep(n,t,v,c,g=t.length),m=0;m<g;m++)(p=n.__k[m])!=null&&(h=~p.__i&&v[p.__i]||cs,p.__i=m,y=Wr(e,p,h,s,r,i,a,c,f,u),$=p.__e,(h.ref!=p.ref||8&h.__u)&&(h.ref&&jr(h.ref,null,p,h),p.ref&&u.push(p.ref,p.__c||$,p)),A=A||$,!(4&p.__u)||p.__v&&c&&c==h.__e&&typeof p.type=="function"?typeof p.type=="function"&&y!==void 0?c=y:$&&(c=$.nextSibling):c=Ka(p,c,e,!h.__v),h.__&&(h.__=h.__e=null),p.__u&=-21);return n.__e=A,c}function ep(e,t,n,o,s){var r,i,a,c,f,u,m,h,p,$=n.length,A=$,g=0,y=0,v=e.__k=Array(s);for(r=0;r<s;r++)(i=t[r])!=null&&typeof i!="boolean"&&typeof i!="function"?(typeof i!="object"||i.constructor===String?i=v[r]=lo(null,i):Pr(i)?i=v[r]=lo(us,{children:i}):i.constructor===uo&&i.__b?i=v[r]=lo(i.type,i.props,i.key,i.ref,i.__v):v[r]=i,c=r+g,i.__=e,i.__b=e.__b+1,a=null,~(f=i.__i=np(i,n,c,A))&&(A--,(a=n[f])&&(a.__u|=2)),a&&a.__v?(i.__u|=16,f==c-1?g--:f==c+1?g++:f!=c&&(f>c?g--:g++,y=1)):(~f||(s>$?g--:s<$&&g++),typeof i.type!="function"&&(i.__u|=4))):v[r]=null;if(y){for(u=[],m=[],r=0;r<s;r++)if((i=v[r])&&16&i.__u){for(g=0,h=u.length;g<h;)u[p=g+h>>1]<i.__i?g=p+1:h=p;u[g]=i.__i,m[r]=g+1}for(g=u.length;r--;)m[r]&&(m[r]==g?g--:v[r].__u|=4)}if(A)for(r=0;r<$;r++)!(a=n[r])||2&a.__u||(a.__e==o&&(o=en(a)),Hr(a,a));return o}function Ka(e,t,n,o){var s,r,i,a,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(r=0;r<s.length;r++)(i=s[r])&&(i.__=e,t=Ka(i,t,n,!1));return t}for(t&&!t.parentNode&&(t=en(e))&&!t.parentNode&&(t=null),a=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(a!=c&&(!o&&n.moveBefore&&a.parentNode?n.moveBefore(a,t):n.insertBefore(a,t||null)),t=a;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function Fr(e,t){return t=t||[],e!=null&&typeof e!="boolean"&&(Pr(e)?e.some(function(n){Fr(n,t)}):t.push(e)),t}function np(e,t,n,o){var s,r=e.key,i=e.type,a=t[n],c=a&&!(2&a.__u);if(a===null&&r==null||c&&r==a.key&&i==a.type)return n;if(o>(c?1:0)){for(s=n-1;s>=0;s--)if((a=t[s])&&!(2&a.__u)&&r==a.key&&i==a.type)return s;for(s=n+1;s<t.length;s++)if((a=t[s])&&!(2&a.__u)&&r==a.key&&i==a.type)return s}return-1}function Ua(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function os(e,t,n,o,s){var r,i;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof o=="string"&&(e.style.cssText=o=""),o)for(t in o)n&&t in n||Ua(e.style,t);if(n)for(t in n)o&&n[t]===o[t]||Ua(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof o=="function"||(i=Dr[t]||(Dr[t]=op(t)),(e.__a||(e.__a={}))[t]=zr,r=t!=(t=t.replace(ja,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,i,r):e.removeEventListener(t,i,r));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n==null?"":n)}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function op(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[ss]==null)t[ss]=zr++;else if(t[ss]<this.__a[e])return;return n(tt.event?tt.event(t):t)}}}function Wr(e,t,n,o,s,r,i,a,c,f){var u,m,h,p,$,A,g,y,v,M,k,L,V,Q,G,K,q,C,R=t.type;if(t.constructor!==uo)return null;128&n.__u&&(c=32&n.__u,u=n.__c.__z)&&(t.__u|=c,m=r=[],u.nodeType==8?a=is(u,r):r.push(u),a=r[0]||a),(u=tt.__b)&&u(t);t:if(typeof R=="function"){h=i.length;try{if(y=t.props,v=(u=R.prototype)&&u.render,M=(u=R.contextType)&&o[u.__c],k=u?M?M.props.value:u.__:o,(p=n.__c)?(t.__c=p,2&p.__g&&(p.__g|=1)):(v?t.__c=p=new R(y,k):(t.__c=p=new rs(y,k),p.constructor=R,p.render=rp),M&&M.sub(p),p.state||(p.state={}),p.__n=o,p.__g|=8,p.__h=[],p.__k=[]),v&&(p.__s||(p.__s=p.state),R.getDerivedStateFromProps&&(p.__s==p.state&&(p.__s=tn({},p.__s)),tn(p.__s,R.getDerivedStateFromProps(y,p.__s)))),$=p.props,A=p.state,p.__v=t,n.__c){if(y!==$&&v&&!R.getDerivedStateFromProps&&p.componentWillReceiveProps&&p.componentWillReceiveProps(y,k),t.__v==n.__v&&!(8&p.__g)||!(4&p.__g)&&p.shouldComponentUpdate&&p.shouldComponentUpdate(y,p.__s,k)===!1){t.__v!=n.__v&&(p.props=y,p.state=p.__s,p.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(z){z&&(z.__=t)}),ls.push.apply(p.__h,p.__k),p.__k=[],p.__h.length&&i.push(p),a=en(n);break t}p.componentWillUpdate&&p.componentWillUpdate(y,p.__s,k),v&&p.componentDidUpdate&&p.__h.push(function(){p.componentDidUpdate($,A,g)})}else v&&!R.getDerivedStateFromProps&&p.componentWillMount&&p.componentWillMount(),v&&p.componentDidMount&&p.__h.push(p.componentDidMount);p.context=k,p.props=y,p.__P=e,p.__g&=-5,L=tt.__r,V=v?1:25;do p.__g&=-9,L&&L(t),u=p.render(p.props,p.state=p.__s,p.context);while(8&p.__g&&--V);v&&(ls.push.apply(p.__h,p.__k),p.__k=[]),p.state=p.__s,p.getChildContext&&(o=tn({},o,p.getChildContext())),v&&n.__c&&p.getSnapshotBeforeUpdate&&(g=p.getSnapshotBeforeUpdate($,A)),Q=u&&u.type===us&&u.key==null?u.props.children:u,y.__P&&(u=a,s=(e=y.__P).namespaceURI,c=r=null,n.props&&n.props.__P!=e&&(n.__k.some(function(z){z&&Hr(z,z)}),n.__k=null),a=n.__k&&en(n,0)),a=Qa(e,Q,t,n,o,s,r,i,a,c,f),y.__P&&(t.__e=null,a=u),t.__u&=-161,m&&m.some(Je),p.__h.length&&i.push(p),1&p.__g&&(p.__g&=-4)}catch(z){if(i.length=h,t.__v=null,c||r)if(z&&z.then){if(t.__u|=128|c,r){for(~(q=r.indexOf(a||void 0))||(q=r.length);(C=r[q-1])&&C.nodeType==8;)q--;for(;q<r.length;q++)if(C=r[q])if(r[q]=null,G){if(C==K)break}else{if(C.nodeType!=8)break;C.data.startsWith("$s")&&(K=is(G=C))}}if(!G){for(;a&&a.nodeType==8&&a.nextSibling;)a=a.nextSibling;G=a}(u=is(G=t.__c.__z||(t.__c.__z=G)))?(t.__e=G,a=u):t.__e=a,a=a&&a.nextSibling}else r&&r.some(Je);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(N){N&&(N.__=t)}),z&&z.then||Ya(t),(u=n.__c)&&u.__v!=t&&((t.__c=u).__v=t),tt.__e(z,t,n)}}else a=t.__e=sp(n.__e,t,n,o,s,r,i,c,f,e);return(u=tt.diffed)&&u(t),a}function is(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function Ya(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(Ya))}function Xa(e,t,n){for(var o=0;o<n.length;)jr(n[o++],n[o++],n[o++]);tt.__c&&tt.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(r){r.call(s)})}catch(r){tt.__e(r,s.__v)}})}function sp(e,t,n,o,s,r,i,a,c,f){var u,m,h,p,$,A,g,y,v=n.props||cs,M=t.props,k=t.type;if(k=="svg"?s="http://www.w3.org/2000/svg":k=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),r){for(u=0;u<r.length;u++)if(($=r[u])&&(k?$.localName==k:$.nodeType==3)){e=$,r[u]=null;break}}if(!e){if(y=f.ownerDocument||document,!k)return y.createTextNode(M);e=y.createElementNS(s,k,M.is?M:f),a&&(tt.__m&&tt.__m(t,r),a=!1),r=null}if(k){if(f=k=="template"&&e.content||e,r=k=="textarea"&&M.defaultValue!=null?null:r&&Ur.call(f.childNodes),!a&&r)for(v={},u=0;u<e.attributes.length;u++)v[($=e.attributes[u]).name]=$.value;for(u in v)$=v[u],u=="dangerouslySetInnerHTML"?h=$:u=="children"||u in M||u=="value"&&"defaultValue"in M||u=="checked"&&"defaultChecked"in M||os(e,u,null,$,s);for(u in M)$=M[u],u=="children"?p=$:u=="dangerouslySetInnerHTML"?m=$:u=="value"?A=$:u=="checked"?g=$:a&&typeof $!="function"||v[u]===$||os(e,u,$,v[u],s);m?(a||h&&(m.__html==h.__html||m.__html==e.innerHTML)||(e.innerHTML=m.__html),t.__k=[]):(h&&(e.textContent=""),(k=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&tp.test(k))&&(s="http://www.w3.org/1999/xhtml"),Qa(f,p,t,n,o,s,r,i,r?r[0]:n.__k&&en(n,0),a,c),r&&r.some(Je)),a&&k!="textarea"||(u="value",k=="progress"&&A==null?e.removeAttribute(u):A==null||A===e[u]&&(k!="progress"||A)||os(e,u,A,v[u],s),u="checked",g!=null&&g!=e[u]&&os(e,u,g,v[u],s))}else v===M||a&&e.data==M||(e.data=M);return e}function jr(e,t,n,o){try{typeof e=="function"?t?t.__x=e(t)||1:o&&(o=o.__c||o.__e)&&(t=o.__x)&&(o.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){tt.__e(s,n)}}function Hr(e,t,n){var o,s,r,i;if(tt.unmount&&tt.unmount(e),!(o=e.ref)||o.current&&o.current!=e.__e||jr(o,null,t,e),o=e.__c){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(a){tt.__e(a,t)}o.__P=o.__n=null}if(o=e.__k)for(i=0;i<o.length;i++)o[i]&&Hr(o[i],t,typeof e.type!="function"||n&&!e.props.__P);n||((o=e.__c)&&(o=o.__z)&&(s=is(o,r=[]))&&(o==e.__e&&r.some(Je),Je(s),Je(o)),Je(e.__e)),e.__e=e.__c=e.__=null}function rp(e,t,n){return this.constructor(e,n)}function Va(e,t){var n,o,s,r;tt.__&&tt.__(e,t),t.nodeType==9&&(t=t.documentElement),o=(n=e&&32&e.__u)?null:t.__k,t.__k=lo(us,{children:[e]}),s=[],r=[],Wr(t,t.__k,o||cs,cs,t.namespaceURI,o?null:t.firstChild?Ur.call(t.childNodes):null,s,o?o.__e:t.firstChild,n,r),Xa(s,t.__k,r),t.__k.props.children=null}function Za(e){function t(n){var o,s;return this.getChildContext||(o=new Set,(s={})[t.__c]=this,this.getChildContext=function(){return s},this.shouldComponentUpdate=function(r){this.props.value!=r.value&&o.forEach(function(i){i.__g|=4,Rr(i)})},this.sub=function(r){o.add(r);var i=r.componentWillUnmount;r.componentWillUnmount=function(){o.delete(r),i&&i.call(r)}}),n.children}return t.__c="__cC"+Ha++,t.__=e,t.Provider=(t.Consumer=function(n,o){return n.children(o)}).contextType=t,t}tt={__e:function(e,t,n,o){for(var s,r,i;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((i=(r=s.constructor)&&r.getDerivedStateFromError)&&s.setState(r.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,o||{}),i=1),i&&8&s.__g)return void(s.__g|=2)}catch(a){e=a}}throw as=0,e}},Fa=0,Jm=function(e){return e!=null&&e.constructor===uo},rs.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=tn({},this.state)),typeof e=="function"&&(e=e(tn({},n),this.props)),e&&(tn(n,e),this.__v&&(t&&this.__k.push(t),Rr(this)))},rs.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Rr(this))},rs.prototype.render=us,Ue=[],as=0,Wa=function(e,t){return e.__v.__b-t.__v.__b},ss=Symbol(),ja=/(PointerCapture)$|Capture$/i,zr=0,Dr={},Ha=0;var tc=function(e,t,n,o){var s;t[0]=0;for(var r=1;r<t.length;r++){var i=t[r++],a=t[r]?(t[0]|=i?1:2,n[t[r++]]):t[++r];i===3?o[0]=a:i===4?o[1]=Object.assign(o[1]||{},a):i===5?(o[1]=o[1]||{})[t[++r]]=a:i===6?o[1][t[++r]]+=a+"":i?(s=e.apply(a,tc(e,a,n,["",null])),o.push(s),a[0]?t[0]|=2:(t[r-2]=0,t[r]=s)):o.push(a)}return o},Ja=new Map;function ec(e){var t=Ja.get(this);return t||(t=new Map,Ja.set(this,t)),(t=tc(this,t.get(e)||(t.set(e,t=(function(n){for(var o,s,r=1,i="",a="",c=[0],f=function(h){r===1&&(h||(i=i.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?c.push(0,h,i):r===3&&(h||i)?(c.push(3,h,i),r=2):r===2&&i==="..."&&h?c.push(4,h,0):r===2&&i&&!h?c.push(5,0,!0,i):r>=5&&((i||!h&&r===5)&&(c.push(r,0,i,s),r=6),h&&(c.push(r,h,0,s),r=6)),i=""},u=0;u<n.length;u++){u&&(r===1&&f(),f(u));for(var m=0;m<n[u].length;m++)o=n[u][m],r===1?o==="<"?(f(),c=[c],r=3):i+=o:r===4?i==="--"&&o===">"?(r=1,i=""):i=o+i[0]:a?o===a?a="":i+=o:o==='"'||o==="'"?a=o:o===">"?(f(),r=1):r&&(o==="="?(r=5,s=i,i=""):o==="/"&&(r<5||n[u][m+1]===">")?(f(),r===3&&(c=c[0]),r=c,(c=c[0]).push(2,0,r),r=0):o===" "||o==="	"||o===`
`||o==="\r"?(f(),r=2):i+=o),r===3&&i==="!--"&&(r=4,c=c[0])}return f(),c})(e)),t),arguments,[])).length>1?t:t[0]}var l=ec.bind(Ga);function U(e){return Object.keys(e).filter(t=>e[t]).join(" ")}var lc,Dt,nc,Gr=Object.is,fs=0,uc=[],ds=[],vt=tt,oc=vt.__r,sc=vt.diffed,rc=vt.__c,ic=vt.unmount;function mo(e){var t=lc++;vt.__h&&vt.__h(Dt,t,fs||e),fs=0;var n=Dt.__H||(Dt.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function w(e){return fs=1,ip(mc,e)}function ip(e,t,n){var o,s=mo(2);return s.t=e,s.__c||(s.__=[n?n(t):mc(void 0,t),function(r){var i=(s.__N||s.__)[0],a=s.t(i,r);Gr(i,a)||(s.__N=[a,s.__[1]],s.__c.setState({}))}],s.__c=Dt,Dt.__f||(Dt.__f=!0,Dt.shouldComponentUpdate=(o=Dt.shouldComponentUpdate,function(r,i,a){var c=this.__H;if(!c)return!0;var f=!1,u=this.props!=r;if(c.__.some(function(h){h.__N&&(f=!0,Gr(h.__[0],h.__N[0])||(u=!0))}),o){var m=o.call(this,r,i,a);return f?m||u:m}return!f||u}))),s.__}function _(e,t){var n=mo(3);!vt.__s&&Qr(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,Dt.__H.__h.push(n))}function st(e,t){var n=mo(4);!vt.__s&&Qr(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,Dt.__h.push(n))}function O(e){return fs=5,Kt(function(){return{current:e}},[])}function Kt(e,t){var n=mo(7);return Qr(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function fc(e){var t=Dt.context[e.__c],n=mo(9);return n.c=e,t?(n.__==null&&(n.__=!0,t.sub(Dt)),t.props.value):e.__}function dc(e){for(var t,n=[],o=function(){try{fo(t)}catch(s){e?vt.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},n.push(t))}};t=ds.shift();)o();ds=n}function ap(){var e;do for(dc(1);e=uc.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(fo),t.__h.some(qr),t.__h=[]}catch(n){t.__h=[],vt.__e(n,e.__v)}}while(ds.length)}vt.__k=dc,vt.__r=function(e){oc&&oc(e);var t=e.__c,n=t.__H;n&&(Dt==t?t.__h=[]:(n.__h.some(fo),n.__h.some(qr)),n.__h=[],n.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})),Dt=t,lc=0},vt.diffed=function(e){sc&&sc(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&cc(uc.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),Dt=null},vt.__c=function(e,t){t.some(function(n){try{n.__h.some(fo),n.__h=n.__h.filter(function(o){return!o.__||qr(o)})}catch(o){n.__h=[function(){throw o}]}}),rc&&rc(e,t)},vt.unmount=function(e){ic&&ic(e);var t,n,o=e.__c;o&&o.__H&&(o.__H.__.some(function(s){try{if(s.__P&&s.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}s.__P=n,cc(ds.push(s))}else fo(s)}catch(r){t=r}}),o.__H=void 0,t&&vt.__e(t,o.__v))};var ac=typeof requestAnimationFrame=="function";function cp(e){var t=function(){clearTimeout(n),ac&&cancelAnimationFrame(o),setTimeout(e)},n=setTimeout(t,35),o=ac&&requestAnimationFrame(t)}function cc(e){e!=1&&nc==vt.requestAnimationFrame||((nc=vt.requestAnimationFrame)||cp)(ap)}function fo(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function qr(e){e.__c=e.__()}function Qr(e,t){return!e||e.length!=t.length||t.some(function(n,o){return!Gr(n,e[o])})}function mc(e,t){return typeof t=="function"?t(e):t}var pc,ms=(pc=document.querySelector("meta[name=edition]"))==null?void 0:pc.getAttribute("content"),hc=e=>fetch(`bundle/${e}.json?${ms}`).then(t=>t.json());function kt(e,t){let n;return o=>{let[,s]=w(!1);return _(()=>{n||e().then(r=>(n=r[t],s(!0)),po)},[]),n?l`<${n} ...${o} />`:null}}function Kr(e,t){let n=new Promise((o,s)=>{let r={rel:"stylesheet",href:`bundle/${e}.css?${ms}`,onload:o,onerror:s};document.head.append(Object.assign(document.createElement("link"),r))});return Promise.all([t,n]).then(([o])=>o)}function po(){return dispatchEvent(new Event("unloaded")),new Promise(()=>{})}var $c,Ac,gc,Bn=(gc=(Ac=($c=globalThis.document)==null?void 0:$c.querySelector("meta[name=server]"))==null?void 0:Ac.getAttribute("content"))!=null?gc:"",yc=["language","theme","sound","awake","tips","name"],lp=50,up=8,wc=new Map,zt=()=>{var e;return(e=I("name"))!=null?e:""},ps=e=>j("name",e),$e=()=>{var e;return JSON.parse((e=I("outfit"))!=null?e:"{}")},vc=e=>j("outfit",JSON.stringify({outfit:e}));function xt(e){var o,s;let t=(s=(o=I(`spare.${e}`))==null?void 0:o.split(`
`))!=null?s:[],n=[I(`token.${e}`,"sessionStorage"),I(`token.${e}`),...t];return[...new Set(n)].flatMap(r=>r||[])}function Rt(e,t){let n=xt(e).filter(o=>o!==t);n.length>0&&j(`spare.${e}`,n.slice(0,up).join(`
`)),j(`token.${e}`,t)}function xc(e,t){let[n]=xt(e);Rt(e,t),!(!n||!nn().includes(e))&&(Rt(e,n),j(`token.${e}`,t,"sessionStorage"))}var nn=()=>{var e,t;return(t=(e=I("games"))==null?void 0:e.split(" ").filter(Boolean))!=null?t:[]};function on(e,t){let n=nn().filter(o=>o!==e);j("games",(t?[e,...n]:n).slice(0,lp).join(" "))}var fp=e=>Array.from(e,t=>t.toString(16).padStart(2,"0")).join(""),It=()=>fp(crypto.getRandomValues(new Uint8Array(16))),_c=e=>yc.includes(e)?`iceflow.${e}`:`iceflow@${Bn}.${e}`;function Yr(e){if(I("adopted",e))return[];try{return Object.entries(window[e]).flatMap(([t,n])=>{var s;let o=(s=/^iceflow\.(.+)/.exec(t))==null?void 0:s[1];return o&&!yc.includes(o)?[[o,n]]:[]})}catch{return[]}}function I(e,t="localStorage"){var n,o;try{return(o=(n=wc.get(e))!=null?n:window[t].getItem(_c(e)))!=null?o:void 0}catch{return}}function j(e,t,n="localStorage"){try{window[n].setItem(_c(e),t)}catch{wc.set(e,t)}}var Ae={},bc=[],kc="";function Xr(e,t="en"){kc=t,Ae=Object.assign({},e,...bc.map(n=>{var o;return(o=n[t])!=null?o:n.en}))}function j0(e){bc.push(e),Xr(Ae,kc)}function H0(e,t){let n=Ae;Ae=e;try{return t()}finally{Ae=n}}function d(e,t={}){let n=t.count===1&&Ae[`${e}.one`]||Ae[e];return n===void 0?(console.error(`The catalogue has no "${e}"`),e):n.replace(/\{(\w+)\}/g,(o,s)=>String(t[s]))}var G0=e=>d(e).split(`
`),W=(e,t)=>{var n;return(n=Ae[`${e}.${t}`])!=null?n:t};function gt({code:e,args:t,message:n}){if(`record.${t.cause}`in Ae){let r=t.rule&&gt({type:"refused",code:t.rule,args:{...t,cause:""},message:n});return d(`refusal.${e}`,{problem:d(`record.${t.cause}`,{...t,rule:r})})}if(!(`refusal.${e}`in Ae))return n;let[o,s]=[W("item",`${t.item}`),W("side",`${t.side}`)];return d(`refusal.${e}`,{...t,item:o,side:s})}var S=({name:e="",level:t})=>t?e.replace(/^\S+/,n=>W("bot",n)):e,it=e=>e.join(d("list.separator"));var Tn={en:"English","zh-Hant":"繁體中文"},dp=3e3,Bc=matchMedia("(prefers-color-scheme: light)"),On=new EventTarget,mp=navigator.vendor.startsWith("Apple")&&navigator.maxTouchPoints>0&&!("audioSession"in navigator),Mc=new Map,Nn=Tc(I("language")),[hs,Ln]=["",Nn],Sc,Ec,Cc,Ic,mt={language:Nn,across:(Sc=I("across"))!=null?Sc:"",theme:(Ec=I("theme"))!=null?Ec:"auto",sound:(Cc=I("sound"))!=null?Cc:"on",awake:(Ic=I("awake"))!=null?Ic:mp?"off":"on"};function $o(e,t){j(e,t),e==="language"?(Nn=Ln=t,On.dispatchEvent(new Event("chosen"))):mt[e]=t,ho()}var Vr=()=>Nn;function Zr(e=""){Ln=e in Tn?e:Nn,Ln!==hs&&ho()}function Oc(e){return On.addEventListener("chosen",e),()=>On.removeEventListener("chosen",e)}function Dn(){let[e,t]=w({...mt});return _(()=>{let n=()=>t({...mt});return On.addEventListener("change",n),()=>On.removeEventListener("change",n)},[]),e}function Lc(){let e=new URL(location.href),t=e.searchParams.get("lang");return t!==null&&(j("language",Nn=Ln=Tc(t)),e.searchParams.delete("lang"),history.replaceState(null,"",e.href)),Bc.addEventListener("change",ho),ho()}async function ho(){var n;let e=Bc.matches?"light":"dark";document.documentElement.dataset.theme=mt.theme==="auto"?e:mt.theme;let t=Ln;if(t!==hs){let o=(n=Mc.get(t))!=null?n:await hc(t).catch(hs?()=>null:po);if(!o)return void setTimeout(ho,dp);if(Mc.set(t,o),t!==Ln)return;Xr(o,t),hs=mt.language=document.documentElement.lang=t}On.dispatchEvent(new Event("change"))}function Tc(e){let t=[e!=null?e:"",...navigator.languages].find(n=>/^(en|zh)\b/i.test(n));return t!=null&&t.toLowerCase().startsWith("zh")?"zh-Hant":"en"}var $s=[],Rn=0,Fe=()=>Rn>0,Nc=e=>Rn?$s[Rn]:e;function Dc(){Rn=Rn+1<$s.length?Rn+1:0}function Rc(e,{named_url:t,local:n}){let{protocol:o,hostname:s,port:r}=new URL(e);if(o!=="ws:"||!/^(?!127\.)[\d.]+$|^\[(?!::1\])/.test(s))return;let i=[n&&"127.0.0.1",t&&new URL(t).hostname];$s=[...new Set([e,...$s,...i.flatMap(a=>a?`ws://${a}:${r||80}/ws`:[])])]}function As(){let[e,t]=w(location.search);return _(()=>{let n=()=>t(location.search);return addEventListener("popstate",n),()=>removeEventListener("popstate",n)},[]),new URLSearchParams(e)}var zc=e=>(e==null?void 0:e.normalize("NFKC").trim().toUpperCase().split(/[^\w]/)[0])||null,Ao=e=>zc(e.get("table")),Jr=e=>zc(e.get("event")),Mt=e=>`?event=${encodeURIComponent(e)}`;function Pc(){let e=location.href.replace(/([.,;:!)\]']|%22|%E2%80%..|%E3%80%..|%EF%BC%..)+$/i,"");e!==location.href&&history.replaceState(null,"",e)}function Uc(){let e=new URLSearchParams(location.hash.slice(1)),[t,n]=[e.get("host"),e.get("seat")],o=Ao(new URLSearchParams(location.search)),s=e.get("player");s&&j("invitation",s,"sessionStorage"),t&&j("host",t),n&&o&&xc(o,n);let[r,i]=[e.get("organiser"),Jr(new URLSearchParams(location.search))];r&&i&&Rt(i,r),(t||n||s||r)&&history.replaceState(null,"",location.pathname+location.search)}function Z(e,t=!1){return`?table=${encodeURIComponent(e)}${t?"&watch":""}`}function le(e,t){let{hostname:n}=location,o=Fe()||/^(localhost|127\..*|0\.0\.0\.0|\[::1?\]|iceflow(-\d+)?\.local)$/.test(n)||e.local&&/^[\d.]+$|^\[/.test(n);return new URL(t,o?e.url:location.href).href}function ne(e){history.pushState(null,"",e),dispatchEvent(new PopStateEvent("popstate")),scrollTo(0,0)}function ny(e){history.replaceState(null,"",e),dispatchEvent(new PopStateEvent("popstate"))}function et(e){e.ctrlKey||e.metaKey||e.shiftKey||(e.preventDefault(),ne(e.currentTarget.href))}function Yt(e=Z){let[t,n]=w(!1),o=O({busy:!1,here:!0}).current;return _(()=>()=>{o.here=!1},[]),[t,async s=>{if(o.busy)return;n(o.busy=!0);let r=await s();n(o.busy=!1),r&&o.here&&ne(e(r))}]}function zn(e){_(()=>{document.title=e},[e])}var Fc=e=>e?`?puzzle=${encodeURIComponent(e)}`:"?puzzle";var Wc="button, a, label, .move-list li, .backdrop";var oe,ti=new WeakMap;function jc(e){var t;return oe=(t=ti.get(e))!=null?t:oe,ti.has(e)}function Hc(){function e(n){if(!n.detail||!(n.target instanceof Element))return;let{clientX:o,clientY:s,timeStamp:r}=n,i=n.target.closest(Wc),a=oe&&r-oe.time<800&&Math.hypot(o-oe.x,s-oe.y)<24;if(a&&oe&&ti.set(n,oe),a&&i&&!pp(oe==null?void 0:oe.then.get(i),i,o,s)){n.preventDefault(),n.stopPropagation();return}let c=[...document.querySelectorAll(Wc)];oe={x:o,y:s,time:r,then:new Map(c.map(f=>[f,Gc(f)]))}}function t(n){n.repeat&&n.key==="Enter"&&(n.preventDefault(),n.stopPropagation())}addEventListener("click",e,{capture:!0}),addEventListener("keydown",t,{capture:!0})}var Gc=e=>({box:e.getBoundingClientRect(),job:`${e.getAttribute("aria-label")} ${e.textContent}`});function pp(e,t,n,o){if((e==null?void 0:e.job)!==Gc(t).job)return!1;let{left:s,right:r,top:i,bottom:a}=e.box;return n>=s&&n<=r&&o>=i&&o<=a}function qc(e){let t=new MutationObserver(n=>{if(!n.some(hp))return;t.disconnect();let o=tt.vnode;tt.vnode=s=>{let r=Fr(s.props.children).filter(i=>typeof i!="object");typeof s.type=="string"&&r.join("").trim()&&(s.key=`${s.key} ${r.join(`
`)}`),o==null||o(s)}});t.observe(e,{childList:!0,subtree:!0})}var hp=({addedNodes:[e],removedNodes:[t]})=>(e==null?void 0:e.nodeName)==="FONT"||!!(e&&(t==null?void 0:t.nodeName)==="#text");var Bt=50*Math.sqrt(3),We=["N","NE","SE","S","SW","NW"];function D(e,t){let{x:n,y:o}=e.hexes[t];return{x:n*50,y:o*50}}function St(e){let t=Object.values(e.hexes),[n,o,s]=[50*1.3,Bt*.8,Bt*.6];return{x:-n,y:-o,width:Math.max(...t.map(r=>r.x))*50+2*n,height:Math.max(...t.map(r=>r.y))*50+o+s}}var Et=e=>We.indexOf(e)*60;function Ot(e,t,n){let o=t*Math.PI/180;return{x:e.x+n*Math.sin(o),y:e.y-n*Math.cos(o)}}var go={x:0,y:0},at=e=>e.map(({x:t,y:n})=>`${t.toFixed(1)},${n.toFixed(1)}`).join(" "),Xt=(e,t=go)=>at(We.map(n=>Ot(t,Et(n)-30,e)));function ei(e,{x:t,y:n}){let o=s=>Math.hypot(D(e,s).x-t,D(e,s).y-n);return Object.keys(e.hexes).reduce((s,r)=>o(r)<o(s)?r:s)}var X=({x:e,y:t})=>`translate(${e} ${t})`,Se=({x:e,y:t})=>`translate(${e}px, ${t}px)`;function _t(e,t){let n=[...e].reduce((o,s)=>o*31+s.charCodeAt(0),t);return Math.abs(Math.sin(n*12.9898)*43758.5453)%1}function Qc(e,t){return{explorers:t.explorers.map((n,o)=>{var s;return $p((s=e==null?void 0:e.explorers[o])!=null?s:[],n)}),degrees:Object.fromEntries(Object.values(t.floes).map(({id:n,turned:o})=>{var i;let s=(i=e==null?void 0:e.degrees[n])!=null?i:o*60,r=((o*60-s)%360+360)%360;return[n,s+(r>180?r-360:r)]}))}}function $p(e,t){let n=[...t];return[...e.map(s=>{let r=n.indexOf(s);return r<0?void 0:n.splice(r,1)[0]}).flatMap(s=>{var r;return(r=s!=null?s:n.shift())!=null?r:[]}),...n]}var Kc={x:0,y:30},Ap=[[-24],[-24,24],[-29,0,29],[-33,-12,12,33]];function Yc(e,t,n){let o=Qc(n,t),s=o.explorers.flatMap((i,a)=>i.map((c,f)=>({piece:`explorer ${a} ${f}`,seat:a,hex:c}))),r=s.map(i=>{let a=s.filter(({hex:f})=>f===i.hex),c=gp(e,t,i.hex,a.indexOf(i),a.length);return{...i,spot:c}});return{...o,game:t,everyone:r}}var gs=e=>`${Se(e)} scale(${e.size})`,Xc=(e,t,n)=>e.hexes[n].kind==="station"||t.explorers.some(o=>o.includes(n));function Vc(e,t,n){let o=e-(t-1)/2,[s,r]=n?[18+e*4,-20+e*17]:[5+o*16,-11+o*17];return{x:s,y:r,size:n||t>1?.72:.9}}function gp(e,t,n,o,s){var A;let{x:r,y:i}=D(e,n),{rope:a,fish:c,bear:f}=(A=t.items[n])!=null?A:{},{kind:u}=e.hexes[n],m=s>2?.85:s>1||f?1.05:1.15;if(u==="camp"){let g=Ap[s-1][o];return{x:r+g,y:i+(Math.abs(g)<20?-6:12),size:m}}let h=n in t.floes,p=(o-(s-1)/2)*Math.min(h?26:32,60/Math.max(s-1,1)),$=h&&(s>1||f)?8:0;return{x:r+$+(f?p*.7-15:p),y:i+(u==="station"?13:a||c?-6:2),size:m}}var[yp,wp]=[450,170],ys=matchMedia("(prefers-reduced-motion: reduce)"),ni=Za(null);function Zc({board:e,game:t,drawings:n,latest:o,deciding:s,plain:r}){var m;let i=O(null),a=O(null),c=((m=a.current)==null?void 0:m.board)===e?a.current.layout:null,f=Kt(()=>Yc(e,t,c),[e,t]),u=vp(i,e,!r&&!ys.matches);return st(()=>{var p;if(a.current={board:e,layout:f},!c||!i.current||ys.matches)return;let h={board:e,drawings:n,latest:o,before:c,after:f};xp(i.current,h),(p=u.current)==null||p.follow(h)},[f]),st(()=>{var h;s&&((h=u.current)==null?void 0:h.uncover())},[s,f]),{picture:i,layout:f}}function vp(e,t,n){let[o,s]=[fc(ni),O(null)];return _(()=>{if(!n||!o)return;let r=!0;return o().then(({Director:i})=>{r&&e.current&&(s.current=new i(e.current))},()=>{}),()=>{var i;r=!1,(i=s.current)==null||i.leave(),s.current=null}},[t,n]),s}function xp(e,{board:t,latest:n,before:o,after:s}){var u,m;let r=(h,p)=>{if(p[0]===p[p.length-1])return;let $=yp+(p.length-2)*wp;for(let A of e.querySelectorAll(`[data-piece="${h}"]`))A.animate({transform:p},{duration:$,easing:"ease-in-out"})},{path:i=[],at:a,to:c}=(u=n.find(h=>h.path))!=null?u:{};for(let{piece:h,hex:p,spot:$}of s.everyone){let A=o.everyone.find(v=>v.piece===h),y=((A==null?void 0:A.hex)===a&&p===c?i.slice(1,-1):[]).map(v=>({...D(t,v),size:1}));A&&r(h,[A.spot,...y,$].map(gs))}let f=new Map(Object.entries(o.game.floes).map(([h,{id:p}])=>[p,h]));for(let[h,{id:p}]of Object.entries(s.game.floes)){let $=[(m=f.get(p))!=null?m:h,h].map(A=>Se(D(t,A)));r(`floe ${p}`,$)}}var tl={moments:[],slots:[],old:0,best:[],journeys:[],awards:[]},_p=3200,bp=6e3,el=9e3,kp=1800,Mp=2;function nl(e,t,n){let{kept:o,step_count:s,stakes:r,leader:i,best:a=[],journeys:c=[],awards:f=[]}=t,u=[...e.moments.slice(0,o),...t.moments],m=t.moments.filter(h=>h.step_count>e.old);return{...e,moments:u,stakes:r,leader:i,journeys:c,awards:f,slots:m.length>0?Sp(e.slots,m,n):e.slots,old:Math.max(e.old,s),best:a.map(h=>u[h])}}function ol(e,{step_count:t,options:n},o){let s=o.filter(({kind:i,seat:a})=>a!==void 0&&i!=="end").pop(),r=n.quick_start&&o.some(({kind:i})=>i==="station");return{...e,slots:e.slots.filter(({moment:i})=>i.step_count<=t),old:Math.min(e.old,t),deed:o.length===0||r?void 0:s!=null?s:e.deed}}function oi(e,{step_count:t,result:n},o){var i;let r={kind:"result",seat:(i=n==null?void 0:n.winner)!=null?i:0,step_count:t,start:t,weight:100};return{...e,slots:[{moment:r,from:o,until:o+el}]}}var ws=({slots:e},t)=>e.find(({from:n,until:o})=>n<=t&&t<o);function Sp(e,t,n){let o=t.find(({kind:c})=>c==="win");if(o)return[{moment:o,from:n,until:n+el}];if(e.some(({moment:c})=>c.kind==="result"))return e;let s=[...e.flatMap(({moment:c,from:f})=>f>n?c:[]),...t],r=[...s].sort((c,f)=>f.weight-c.weight),i=s.filter(c=>r.indexOf(c)<Mp),a=e.filter(({from:c,until:f})=>c<=n&&n<f).map(c=>({...c,until:Math.max(n,c.from+Jc(c.moment,!0))}));return i.forEach((c,f)=>{var m,h;let u=(h=(m=a[a.length-1])==null?void 0:m.until)!=null?h:n;a.push({moment:c,from:u,until:u+Jc(c,f<i.length-1)})}),a}var Jc=({way:e},t)=>e?bp/(t?2:1):t?kp:_p;var Ep=[],Cp=200,Ip=24;function si({seq:e,board:t,view:n},o,s=!1){var f,u,m,h,p;let r=(o==null?void 0:o.view.code)===n.code?o:null,i={...(f=r==null?void 0:r.story)!=null?f:tl,stakes:void 0,deed:void 0,old:n.step_count},a=n.result&&(r?!r.view.result:s),c=r?r.steps.length-Math.abs(((u=n.undos)!=null?u:0)-((m=r.view.undos)!=null?m:0)):0;return{seq:e,board:r!=null&&r.view.game?r.board:t,view:n,role:r?il(r.role,n):{seats:[],owner:!1},offer:r==null?void 0:r.offer,steps:(h=r==null?void 0:r.steps.slice(0,Math.max(Math.min(c,n.step_count),0)))!=null?h:[],latest:[],chat:r&&r.view.chat_edition===n.chat_edition?r.chat:[],edition:{},story:a?oi(i,n,Date.now()):i,reactions:(p=r==null?void 0:r.reactions)!=null?p:[]}}function il(e,t){let n=e.seats.filter(o=>o<t.seats.length);return n.length===e.seats.length?e:{...e,seats:n}}function yy({board:e,view:t,steps:n,choices:o}){return{...si({type:"snapshot",seq:0,board:e,view:t},null),role:{seats:[0],owner:!1},steps:n,latest:n.slice(-1),offer:{type:"choices",revision:t.revision,choices:o}}}function al(e,t){var s,r;let{steps:n,view:o}=e;switch(t.type){case"diff":{if(t.seq!==e.seq+1)return null;let i=vs(o,t.patch),a=n.length===o.step_count?t.steps:[],{said:c,news:f=[]}=t,u=i.chat_edition===o.chat_edition?e.chat:[],m=i.revision===o.revision,h=m?e.story:ol(e.story,i,t.steps);return{...e,seq:t.seq,heard:c||f.length>0?{news:f,said:c}:e.heard,view:i,role:il(e.role,i),story:i.result&&!o.result?oi(h,i,Date.now()):h,steps:m?n:[...n,...a].slice(0,i.step_count),latest:m?e.latest:t.steps,chat:(c==null?void 0:c.number)===yo(e)+1?sl(e,[c]):u}}case"chat":return t.table===o.code?{...e,chat:sl(e,t.lines)}:e;case"steps":return t.table!==o.code||t.after>n.length?e:{...e,steps:[...n,...t.steps.slice(n.length-t.after)].slice(0,o.step_count)};case"commentary":return t.table===o.code?{...e,story:nl(e.story,t,Date.now())}:e;case"reaction":{let{reactions:i}=e,a={kind:t.kind,seat:t.seat,number:((r=(s=i[i.length-1])==null?void 0:s.number)!=null?r:0)+1};return{...e,reactions:[...i,a].slice(-Ip)}}case"role":return{...e,role:t};case"choices":return{...e,offer:t};default:return e}}function ge({offer:e,view:t,role:n}){var r,i,a;let o=(a=(i=(r=t.game)==null?void 0:r.decision)==null?void 0:i.seat)!=null?a:-1;return n.seats.includes(o)&&!t.seats[o].out&&(e==null?void 0:e.revision)===t.revision?e.choices:Ep}function Pn({role:e},t,n){var o;return(o=e.may)==null?void 0:o.find(s=>s.intent===t&&s.seat===n)}var yo=({chat:e})=>{var t,n;return(n=(t=e[e.length-1])==null?void 0:t.number)!=null?n:0};function sl(e,t){let n=t.filter(({number:o})=>o>yo(e));return[...e.chat,...n].slice(-Cp)}function vs(e,t){if(!rl(t))return t;let n=rl(e)?{...e}:{};for(let[o,s]of Object.entries(t))s===null?delete n[o]:n[o]=vs(n[o],s);return n}function rl(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}var Bp=200,je,Un,vo,xo,Ee,cl,wo,xs=class{constructor(t,n,o){P(this,Ee);Pe(this,"followed",{});P(this,je,new Map);P(this,Un);P(this,vo);P(this,xo);F(this,Un,t),F(this,vo,n),F(this,xo,o)}tokens(t){let[n,o]=[x(this,vo).call(this),xt(t)[0],I("host")].filter(Boolean);return{token:n,key:o}}want(t,n){var r;let o=(r=x(this,je).get(t))!=null?r:{tops:[]};x(this,je).set(t,o),o.tops.push(n),this.follow();let s=()=>{o.tops.splice(o.tops.indexOf(n),1),o.tops.length>0?this.follow():b(this,Ee,cl).call(this,t)};return()=>{setTimeout(s,Bp)}}follow(t=!1){for(let[n,o]of x(this,je)){let s=Math.max(...o.tops),r={...this.tokens(n),top:s<1/0?s:void 0};o.as===JSON.stringify(r)&&!t||(o.as=JSON.stringify(r),x(this,Un).askOnce({type:"follow_event",event:n,...r}).then(i=>{(i==null?void 0:i.type)==="refused"&&b(this,Ee,wo).call(this,n,{view:void 0,refused:i})}))}}hear(t){var n,o,s;if(t.type==="event_snapshot")b(this,Ee,wo).call(this,t.event,{view:t.event_view,refused:void 0}),t.event_view||this.follow(!0);else if(t.type==="event_diff"){let r=(n=this.followed[t.event])==null?void 0:n.view;r&&b(this,Ee,wo).call(this,t.event,{view:vs(r,t.patch)})}else t.type==="event_role"&&(((s=(o=this.followed[t.event])==null?void 0:o.view)==null?void 0:s.status)!=="finished"&&t.entrant!==void 0&&j("event",t.event),b(this,Ee,wo).call(this,t.event,{role:t}))}};je=new WeakMap,Un=new WeakMap,vo=new WeakMap,xo=new WeakMap,Ee=new WeakSet,cl=function(t){x(this,je).delete(t),delete this.followed[t],x(this,Un).askOnce({type:"unfollow_event",event:t})},wo=function(t,n){x(this,je).has(t)&&(this.followed[t]={role:{event:t},...this.followed[t],...n},x(this,xo).call(this))};var Op=32,sn,Fn,Wn,rn,_s=class{constructor(t,n){P(this,sn);P(this,Fn,0);P(this,Wn,It());P(this,rn,[]);var o;this.code=t,F(this,sn,n),this.token=(o=xt(t)[0])!=null?o:x(this,Wn)}async watch(t,n,o){var V,Q,G,K,q;let[s,...r]=o,i=!x(this,sn)&&(s==null?void 0:s.token)||x(this,Wn),a=++Tr(this,Fn)._,c=[...x(this,rn),x(this,Wn)].includes(this.token)?[]:[this.token];F(this,rn,o.map(C=>C.token));let f=async C=>{let R=C.length>0?[...new Set(C)].slice(0,Op):void 0,z=I("host")||void 0,N=await t.askOnce({type:"watch",table:this.code,token:i,others:R,host:z});if(!(a!==x(this,Fn)||!N))return this.token=[i,...R!=null?R:[]][N.type==="watching"?N.chosen:0],N},u=x(this,sn)?[]:[...c,...xt(this.code)],m=await f(u);if(!m||m.type==="refused")return m;if(x(this,sn))return;let{earlier:h=[],event:p,seats:$=[]}=(Q=(V=n())==null?void 0:V.view)!=null?Q:{},A=[...h,...p?[p]:[]].flatMap(xt),g=(K=(G=n())==null?void 0:G.role.seats)!=null?K:[],y=g.filter(C=>r.some(({number:R})=>R===$[C].player)),v=this.token!==i&&g.length>0&&y.length===g.length,M=v?[]:g.length===0&&A.length>0&&[...u,...A];if(M&&!await f(M))return;let k=(q=n())==null?void 0:q.role,L=!!(k!=null&&k.seats.length||k!=null&&k.owner);(L||k!=null&&k.notice)&&this.keep(),v||on(this.code,L&&!x(this,rn).includes(this.token))}keep(){[...x(this,rn),...xt(this.code)].includes(this.token)||Rt(this.code,this.token)}stop(){Tr(this,Fn)._++}};sn=new WeakMap,Fn=new WeakMap,Wn=new WeakMap,rn=new WeakMap;var Lp=3e3,Tp=["iPhone","iPad","Android","CrOS","Windows","Macintosh","Linux"],Np=["Edg","SamsungBrowser","Firefox","FxiOS","CriOS","Chrome","Safari"],Dp={CrOS:"Chromebook",Macintosh:"Mac",Edg:"Edge",SamsungBrowser:"Samsung Internet",FxiOS:"Firefox",CriOS:"Chrome"};function bs(e=navigator.userAgent,t=navigator.maxTouchPoints){let n=t>1?e.replace("Macintosh","iPad"):e;return[Tp,Np].flatMap(s=>{var r;return(r=s.find(i=>n.includes(i)))!=null?r:[]}).map(s=>{var r;return(r=Dp[s])!=null?r:s}).join(", ")||void 0}var ri=e=>ul(`servers/${Bn}/secrets`,e);async function ll(){let t=I("players")===void 0&&!I("adopted")&&Bn.length===16?ul("device/secrets",[]):[];return(await Promise.all([ri([]),t])).flat()}async function ul(e,t){if(Fe())return[];let n={"Iceflow-Secrets":t.join(" ")||"none"},o=fetch(e,{headers:n}).then(r=>r.json()),s=new Promise(r=>setTimeout(r,Lp,[]));return Promise.race([o.catch(()=>[]),s])}var ii=12,He=()=>{var e,t;return(t=(e=I("players"))==null?void 0:e.split(`
`).filter(Boolean))!=null?t:[]},ks=e=>j("players",[...new Set(e)].slice(0,ii).join(`
`)),fl=e=>e.length>0&&ks([...He(),...e]),Rp=()=>I("playing","sessionStorage");function dl(e){ks([e,...He()]),j("playing",e,"sessionStorage")}var Ce,Mo,an,cn,So,Ss,jn,J,ml,ai,_o,pl,hl,ci,bo,li,ko,Ms=class{constructor(t,n,o){P(this,J);Pe(this,"state",{players:[],barred:!1,proof:null});P(this,Ce);P(this,Mo);P(this,an);P(this,cn,[]);P(this,So,[]);P(this,Ss,He().length===0&&ll().then(fl));P(this,jn,new Map);F(this,Ce,t),F(this,Mo,n),F(this,an,o)}get me(){return this.state.players[0]}async refresh(){var a,c;He().length===0&&await x(this,Ss),await b(this,J,ml).call(this);let[t,n]=[He(),bs()],s=(await Promise.all(t.map(f=>x(this,Ce).call(this,{type:"identify",token:f,label:n})))).map(f=>f.type==="you"?f:void 0);F(this,cn,s.flatMap((f,u)=>f!=null&&f.player?{...f.player,token:t[u]}:[])),b(this,J,ai).call(this,s.some(f=>f==null?void 0:f.barred));let r=t.filter((f,u)=>{var m,h;return((m=s[u])==null?void 0:m.player)||((h=s[u])==null?void 0:h.barred)});r.some(f=>!x(this,So).includes(f))&&ri(F(this,So,r)).then(fl);let i=s[t.indexOf((c=(a=this.state.proof)==null?void 0:a.token)!=null?c:"")];i&&b(this,J,hl).call(this,i)}named(t){var o;let n=(o=x(this,jn).get(t))!=null?o:b(this,J,pl).call(this,t);return x(this,jn).set(t,n),n.finally(()=>x(this,jn).delete(t))}async prove(t){let{proof:n}=this.state;if(!n)return;let{token:o,name:s}=n,r=await x(this,Ce).call(this,{type:"sign_in",token:o,name:s,pin:t,label:bs()});if(r.type==="refused")return r;await this.refresh()}giveUp(){this.state.proof&&!this.state.proof.claim&&b(this,J,bo).call(this,this.state.proof.token),b(this,J,li).call(this,null)}choose(t){dl(t),b(this,J,ai).call(this,this.state.barred)}async leave({number:t}){for(let{token:n}of x(this,cn).filter(o=>o.number===t)){let o=await x(this,Ce).call(this,{type:"sign_out",token:n});if(o.type==="refused")return x(this,an).call(this,o);b(this,J,bo).call(this,n)}await this.refresh()}};Ce=new WeakMap,Mo=new WeakMap,an=new WeakMap,cn=new WeakMap,So=new WeakMap,Ss=new WeakMap,jn=new WeakMap,J=new WeakSet,ml=async function(){let t=I("invitation","sessionStorage");if(!t)return;j("invitation","","sessionStorage");let n=b(this,J,ci).call(this),o=await x(this,Ce).call(this,{type:"sign_in",token:n,invitation:t,label:bs()});o.type==="refused"?(b(this,J,bo).call(this,n),x(this,an).call(this,o)):dl(n)},ai=function(t){var r;let o=[...x(this,cn).filter(({token:i})=>i===Rp()),...x(this,cn)].filter((i,a,c)=>c.findIndex(({number:f})=>f===i.number)===a),[s]=o;(s||t||I("named"))&&ps((r=s==null?void 0:s.name)!=null?r:""),j("named",s?"1":""),s&&j("playing",s.token,"sessionStorage"),b(this,J,ko).call(this,{players:o,barred:s?!!s.banned:t})},_o=function(t){let n=t.trim().toLowerCase(),o=this.state.players.find(s=>s.name.toLowerCase()===n);return o&&{name:o.name,player:o.token}},pl=async function(t){var i;let n=b(this,J,_o).call(this,t);if(n)return n;let o=b(this,J,ci).call(this),s=await x(this,Ce).call(this,{type:"enrol",token:o,name:t});if(await this.refresh(),s.type==="you"&&s.player)return{name:s.player.name,player:o};let r=s.type==="refused"&&s.code==="name_taken"&&s.args.name;return r&&!b(this,J,_o).call(this,r)?(this.giveUp(),new Promise(a=>b(this,J,ko).call(this,{proof:{name:r,token:o,settle:a}}))):(b(this,J,bo).call(this,o),r?(i=b(this,J,_o).call(this,r))!=null?i:null:s.type==="refused"&&s.code==="too_many_players"?{name:t}:(s.type==="refused"&&x(this,an).call(this,s),null))},hl=function({player:t,claim:n,denied:o}){var i;let s=this.state.proof;if(t)return b(this,J,li).call(this,(i=b(this,J,_o).call(this,t.name))!=null?i:null);let r=o?"denied":s.claim?"lapsed":s.outcome;b(this,J,ko).call(this,{proof:{...s,claim:n,outcome:n?void 0:r}})},ci=function(){let[t,n]=[It(),this.state.players.map(s=>s.token)],o=He().length<ii?He():n.slice(0,ii-1);return ks([...o,t]),t},bo=function(t){ks(He().filter(n=>n!==t))},li=function(t){var n;(n=this.state.proof)==null||n.settle(t),b(this,J,ko).call(this,{proof:null})},ko=function(t){this.state={...this.state,...t},x(this,Mo).call(this)};function $l(e){let t=e.length,n=0,o=0;for(;o<t;){let s=e.charCodeAt(o++);if((s&4294967168)===0){n++;continue}else if((s&4294965248)===0)n+=2;else{if(s>=55296&&s<=56319&&o<t){let r=e.charCodeAt(o);(r&64512)===56320&&(++o,s=((s&1023)<<10)+(r&1023)+65536)}(s&4294901760)===0?n+=3:n+=4}}return n}function zp(e,t,n){let o=e.length,s=n,r=0;for(;r<o;){let i=e.charCodeAt(r++);if((i&4294967168)===0){t[s++]=i;continue}else if((i&4294965248)===0)t[s++]=i>>6&31|192;else{if(i>=55296&&i<=56319&&r<o){let a=e.charCodeAt(r);(a&64512)===56320&&(++r,i=((i&1023)<<10)+(a&1023)+65536)}(i&4294901760)===0?(t[s++]=i>>12&15|224,t[s++]=i>>6&63|128):(t[s++]=i>>18&7|240,t[s++]=i>>12&63|128,t[s++]=i>>6&63|128)}t[s++]=i&63|128}}var Pp=new TextEncoder,Up=50;function Fp(e,t,n){Pp.encodeInto(e,t.subarray(n))}function Al(e,t,n){e.length>Up?Fp(e,t,n):zp(e,t,n)}var Wp=4096;function ui(e,t,n){let o=t,s=o+n,r=[],i="";for(;o<s;){let a=e[o++];if((a&128)===0)r.push(a);else if((a&224)===192){let c=e[o++]&63;r.push((a&31)<<6|c)}else if((a&240)===224){let c=e[o++]&63,f=e[o++]&63;r.push((a&31)<<12|c<<6|f)}else if((a&248)===240){let c=e[o++]&63,f=e[o++]&63,u=e[o++]&63,m=(a&7)<<18|c<<12|f<<6|u;m>65535&&(m-=65536,r.push(m>>>10&1023|55296),m=56320|m&1023),r.push(m)}else r.push(a);r.length>=Wp&&(i+=String.fromCharCode(...r),r.length=0)}return r.length>0&&(i+=String.fromCharCode(...r)),i}var jp=new TextDecoder,Hp=200;function Gp(e,t,n){let o=e.subarray(t,t+n);return jp.decode(o)}function gl(e,t,n){return n>Hp?Gp(e,t,n):ui(e,t,n)}var ln=class{type;data;constructor(t,n){this.type=t,this.data=n}};var jt=class e extends Error{constructor(t){super(t);let n=Object.create(e.prototype);Object.setPrototypeOf(this,n),Object.defineProperty(this,"name",{configurable:!0,enumerable:!1,value:e.name})}};function yl(e,t,n){let o=n/4294967296,s=n;e.setUint32(t,o),e.setUint32(t+4,s)}function Es(e,t,n){let o=Math.floor(n/4294967296),s=n;e.setUint32(t,o),e.setUint32(t+4,s)}function Cs(e,t){let n=e.getInt32(t),o=e.getUint32(t+4);return n*4294967296+o}function wl(e,t){let n=e.getUint32(t),o=e.getUint32(t+4);return n*4294967296+o}var qp=-1,Qp=4294967296-1,Kp=17179869184-1;function Yp({sec:e,nsec:t}){if(e>=0&&t>=0&&e<=Kp)if(t===0&&e<=Qp){let n=new Uint8Array(4);return new DataView(n.buffer).setUint32(0,e),n}else{let n=e/4294967296,o=e&4294967295,s=new Uint8Array(8),r=new DataView(s.buffer);return r.setUint32(0,t<<2|n&3),r.setUint32(4,o),s}else{let n=new Uint8Array(12),o=new DataView(n.buffer);return o.setUint32(0,t),Es(o,4,e),n}}function Xp(e){let t=e.getTime(),n=Math.floor(t/1e3),o=(t-n*1e3)*1e6,s=Math.floor(o/1e9);return{sec:n+s,nsec:o-s*1e9}}function Vp(e){if(e instanceof Date){let t=Xp(e);return Yp(t)}else return null}function Zp(e){let t=new DataView(e.buffer,e.byteOffset,e.byteLength);switch(e.byteLength){case 4:return{sec:t.getUint32(0),nsec:0};case 8:{let n=t.getUint32(0),o=t.getUint32(4),s=(n&3)*4294967296+o,r=n>>>2;return{sec:s,nsec:r}}case 12:{let n=Cs(t,4),o=t.getUint32(0);return{sec:n,nsec:o}}default:throw new jt(`Unrecognized data size for timestamp (expected 4, 8, or 12): ${e.length}`)}}function Jp(e){let t=Zp(e);return new Date(t.sec*1e3+t.nsec/1e6)}var vl={type:qp,encode:Vp,decode:Jp};var Is=class Is{__brand;builtInEncoders=[];builtInDecoders=[];encoders=[];decoders=[];constructor(){this.register(vl)}register({type:t,encode:n,decode:o}){if(t>=0)this.encoders[t]=n,this.decoders[t]=o;else{let s=-1-t;this.builtInEncoders[s]=n,this.builtInDecoders[s]=o}}tryToEncode(t,n){for(let o=0;o<this.builtInEncoders.length;o++){let s=this.builtInEncoders[o];if(s!=null){let r=s(t,n);if(r!=null){let i=-1-o;return new ln(i,r)}}}for(let o=0;o<this.encoders.length;o++){let s=this.encoders[o];if(s!=null){let r=s(t,n);if(r!=null){let i=o;return new ln(i,r)}}}return t instanceof ln?t:null}decode(t,n,o){let s=n<0?this.builtInDecoders[-1-n]:this.decoders[n];return s?s(t,n,o):new ln(n,t)}};Pe(Is,"defaultCodec",new Is);var Hn=Is;function th(e){return e instanceof ArrayBuffer||typeof SharedArrayBuffer<"u"&&e instanceof SharedArrayBuffer}function Eo(e){return e instanceof Uint8Array?e:ArrayBuffer.isView(e)?new Uint8Array(e.buffer,e.byteOffset,e.byteLength):th(e)?new Uint8Array(e):Uint8Array.from(e)}var eh=100,nh=2048,Bs=class e{extensionCodec;context;useBigInt64;maxDepth;initialBufferSize;sortKeys;forceFloat32;ignoreUndefined;forceIntegerToFloat;pos;view;bytes;entered=!1;constructor(t){var n,o,s,r,i,a,c,f;this.extensionCodec=(n=t==null?void 0:t.extensionCodec)!=null?n:Hn.defaultCodec,this.context=t==null?void 0:t.context,this.useBigInt64=(o=t==null?void 0:t.useBigInt64)!=null?o:!1,this.maxDepth=(s=t==null?void 0:t.maxDepth)!=null?s:eh,this.initialBufferSize=(r=t==null?void 0:t.initialBufferSize)!=null?r:nh,this.sortKeys=(i=t==null?void 0:t.sortKeys)!=null?i:!1,this.forceFloat32=(a=t==null?void 0:t.forceFloat32)!=null?a:!1,this.ignoreUndefined=(c=t==null?void 0:t.ignoreUndefined)!=null?c:!1,this.forceIntegerToFloat=(f=t==null?void 0:t.forceIntegerToFloat)!=null?f:!1,this.pos=0,this.view=new DataView(new ArrayBuffer(this.initialBufferSize)),this.bytes=new Uint8Array(this.view.buffer)}clone(){return new e({extensionCodec:this.extensionCodec,context:this.context,useBigInt64:this.useBigInt64,maxDepth:this.maxDepth,initialBufferSize:this.initialBufferSize,sortKeys:this.sortKeys,forceFloat32:this.forceFloat32,ignoreUndefined:this.ignoreUndefined,forceIntegerToFloat:this.forceIntegerToFloat})}reinitializeState(){this.pos=0}encodeSharedRef(t){if(this.entered)return this.clone().encodeSharedRef(t);try{return this.entered=!0,this.reinitializeState(),this.doEncode(t,1),this.bytes.subarray(0,this.pos)}finally{this.entered=!1}}encode(t){if(this.entered)return this.clone().encode(t);try{return this.entered=!0,this.reinitializeState(),this.doEncode(t,1),this.bytes.slice(0,this.pos)}finally{this.entered=!1}}doEncode(t,n){if(n>this.maxDepth)throw new Error(`Too deep objects in depth ${n}`);t==null?this.encodeNil():typeof t=="boolean"?this.encodeBoolean(t):typeof t=="number"?this.forceIntegerToFloat?this.encodeNumberAsFloat(t):this.encodeNumber(t):typeof t=="string"?this.encodeString(t):this.useBigInt64&&typeof t=="bigint"?this.encodeBigInt64(t):this.encodeObject(t,n)}ensureBufferSizeToWrite(t){let n=this.pos+t;this.view.byteLength<n&&this.resizeBuffer(n*2)}resizeBuffer(t){let n=new ArrayBuffer(t),o=new Uint8Array(n),s=new DataView(n);o.set(this.bytes),this.view=s,this.bytes=o}encodeNil(){this.writeU8(192)}encodeBoolean(t){t===!1?this.writeU8(194):this.writeU8(195)}encodeNumber(t){!this.forceIntegerToFloat&&Number.isSafeInteger(t)?t>=0?t<128?this.writeU8(t):t<256?(this.writeU8(204),this.writeU8(t)):t<65536?(this.writeU8(205),this.writeU16(t)):t<4294967296?(this.writeU8(206),this.writeU32(t)):this.useBigInt64?this.encodeNumberAsFloat(t):(this.writeU8(207),this.writeU64(t)):t>=-32?this.writeU8(224|t+32):t>=-128?(this.writeU8(208),this.writeI8(t)):t>=-32768?(this.writeU8(209),this.writeI16(t)):t>=-2147483648?(this.writeU8(210),this.writeI32(t)):this.useBigInt64?this.encodeNumberAsFloat(t):(this.writeU8(211),this.writeI64(t)):this.encodeNumberAsFloat(t)}encodeNumberAsFloat(t){this.forceFloat32?(this.writeU8(202),this.writeF32(t)):(this.writeU8(203),this.writeF64(t))}encodeBigInt64(t){t>=BigInt(0)?(this.writeU8(207),this.writeBigUint64(t)):(this.writeU8(211),this.writeBigInt64(t))}writeStringHeader(t){if(t<32)this.writeU8(160+t);else if(t<256)this.writeU8(217),this.writeU8(t);else if(t<65536)this.writeU8(218),this.writeU16(t);else if(t<4294967296)this.writeU8(219),this.writeU32(t);else throw new Error(`Too long string: ${t} bytes in UTF-8`)}encodeString(t){let o=$l(t);this.ensureBufferSizeToWrite(5+o),this.writeStringHeader(o),Al(t,this.bytes,this.pos),this.pos+=o}encodeObject(t,n){let o=this.extensionCodec.tryToEncode(t,this.context);if(o!=null)this.encodeExtension(o);else if(Array.isArray(t))this.encodeArray(t,n);else if(ArrayBuffer.isView(t))this.encodeBinary(t);else if(typeof t=="object")this.encodeMap(t,n);else throw new Error(`Unrecognized object: ${Object.prototype.toString.apply(t)}`)}encodeBinary(t){let n=t.byteLength;if(n<256)this.writeU8(196),this.writeU8(n);else if(n<65536)this.writeU8(197),this.writeU16(n);else if(n<4294967296)this.writeU8(198),this.writeU32(n);else throw new Error(`Too large binary: ${n}`);let o=Eo(t);this.writeU8a(o)}encodeArray(t,n){let o=t.length;if(o<16)this.writeU8(144+o);else if(o<65536)this.writeU8(220),this.writeU16(o);else if(o<4294967296)this.writeU8(221),this.writeU32(o);else throw new Error(`Too large array: ${o}`);for(let s of t)this.doEncode(s,n+1)}countWithoutUndefined(t,n){let o=0;for(let s of n)t[s]!==void 0&&o++;return o}encodeMap(t,n){let o=Object.keys(t);this.sortKeys&&o.sort();let s=this.ignoreUndefined?this.countWithoutUndefined(t,o):o.length;if(s<16)this.writeU8(128+s);else if(s<65536)this.writeU8(222),this.writeU16(s);else if(s<4294967296)this.writeU8(223),this.writeU32(s);else throw new Error(`Too large map object: ${s}`);for(let r of o){let i=t[r];this.ignoreUndefined&&i===void 0||(this.encodeString(r),this.doEncode(i,n+1))}}encodeExtension(t){if(typeof t.data=="function"){let o=t.data(this.pos+6),s=o.length;if(s>=4294967296)throw new Error(`Too large extension object: ${s}`);this.writeU8(201),this.writeU32(s),this.writeI8(t.type),this.writeU8a(o);return}let n=t.data.length;if(n===1)this.writeU8(212);else if(n===2)this.writeU8(213);else if(n===4)this.writeU8(214);else if(n===8)this.writeU8(215);else if(n===16)this.writeU8(216);else if(n<256)this.writeU8(199),this.writeU8(n);else if(n<65536)this.writeU8(200),this.writeU16(n);else if(n<4294967296)this.writeU8(201),this.writeU32(n);else throw new Error(`Too large extension object: ${n}`);this.writeI8(t.type),this.writeU8a(t.data)}writeU8(t){this.ensureBufferSizeToWrite(1),this.view.setUint8(this.pos,t),this.pos++}writeU8a(t){let n=t.length;this.ensureBufferSizeToWrite(n),this.bytes.set(t,this.pos),this.pos+=n}writeI8(t){this.ensureBufferSizeToWrite(1),this.view.setInt8(this.pos,t),this.pos++}writeU16(t){this.ensureBufferSizeToWrite(2),this.view.setUint16(this.pos,t),this.pos+=2}writeI16(t){this.ensureBufferSizeToWrite(2),this.view.setInt16(this.pos,t),this.pos+=2}writeU32(t){this.ensureBufferSizeToWrite(4),this.view.setUint32(this.pos,t),this.pos+=4}writeI32(t){this.ensureBufferSizeToWrite(4),this.view.setInt32(this.pos,t),this.pos+=4}writeF32(t){this.ensureBufferSizeToWrite(4),this.view.setFloat32(this.pos,t),this.pos+=4}writeF64(t){this.ensureBufferSizeToWrite(8),this.view.setFloat64(this.pos,t),this.pos+=8}writeU64(t){this.ensureBufferSizeToWrite(8),yl(this.view,this.pos,t),this.pos+=8}writeI64(t){this.ensureBufferSizeToWrite(8),Es(this.view,this.pos,t),this.pos+=8}writeBigUint64(t){this.ensureBufferSizeToWrite(8),this.view.setBigUint64(this.pos,t),this.pos+=8}writeBigInt64(t){this.ensureBufferSizeToWrite(8),this.view.setBigInt64(this.pos,t),this.pos+=8}};function fi(e,t){return new Bs(t).encodeSharedRef(e)}function Os(e){return`${e<0?"-":""}0x${Math.abs(e).toString(16).padStart(2,"0")}`}var oh=16,sh=16,Ls=class{hit=0;miss=0;caches;maxKeyLength;maxLengthPerKey;constructor(t=oh,n=sh){this.maxKeyLength=t,this.maxLengthPerKey=n,this.caches=[];for(let o=0;o<this.maxKeyLength;o++)this.caches.push([])}canBeCached(t){return t>0&&t<=this.maxKeyLength}find(t,n,o){let s=this.caches[o-1];t:for(let r of s){let i=r.bytes;for(let a=0;a<o;a++)if(i[a]!==t[n+a])continue t;return r.str}return null}store(t,n){let o=this.caches[t.length-1],s={bytes:t,str:n};o.length>=this.maxLengthPerKey?o[Math.random()*o.length|0]=s:o.push(s)}decode(t,n,o){let s=this.find(t,n,o);if(s!=null)return this.hit++,s;this.miss++;let r=ui(t,n,o),i=Uint8Array.prototype.slice.call(t,n,n+o);return this.store(i,r),r}};var di="array",Bo="map_key",_l="map_value",rh=e=>{if(typeof e=="string"||typeof e=="number")return e;throw new jt("The type of key must be string or number but "+typeof e)},mi=class{stack=[];stackHeadPosition=-1;get length(){return this.stackHeadPosition+1}top(){return this.stack[this.stackHeadPosition]}pushArrayState(t){let n=this.getUninitializedStateFromPool();n.type=di,n.position=0,n.size=t,n.array=new Array(t)}pushMapState(t){let n=this.getUninitializedStateFromPool();n.type=Bo,n.readCount=0,n.size=t,n.map={}}getUninitializedStateFromPool(){if(this.stackHeadPosition++,this.stackHeadPosition===this.stack.length){let t={type:void 0,size:0,array:void 0,position:0,readCount:0,map:void 0,key:null};this.stack.push(t)}return this.stack[this.stackHeadPosition]}release(t){if(this.stack[this.stackHeadPosition]!==t)throw new Error("Invalid stack state. Released state is not on top of the stack.");if(t.type===di){let o=t;o.size=0,o.array=void 0,o.position=0,o.type=void 0}if(t.type===Bo||t.type===_l){let o=t;o.size=0,o.map=void 0,o.readCount=0,o.type=void 0}this.stackHeadPosition--}reset(){this.stack.length=0,this.stackHeadPosition=-1}},Io=-1,pi=new DataView(new ArrayBuffer(0)),ih=new Uint8Array(pi.buffer);try{pi.getInt8(0)}catch(e){if(!(e instanceof RangeError))throw new Error("This module is not supported in the current JavaScript engine because DataView does not throw RangeError on out-of-bounds access")}var xl=new RangeError("Insufficient data"),ah=new Ls,Ts=class e{extensionCodec;context;useBigInt64;rawStrings;maxStrLength;maxBinLength;maxArrayLength;maxMapLength;maxExtLength;keyDecoder;mapKeyConverter;totalPos=0;pos=0;view=pi;bytes=ih;headByte=Io;stack=new mi;entered=!1;constructor(t){var n,o,s,r,i,a,c,f,u;this.extensionCodec=(n=t==null?void 0:t.extensionCodec)!=null?n:Hn.defaultCodec,this.context=t==null?void 0:t.context,this.useBigInt64=(o=t==null?void 0:t.useBigInt64)!=null?o:!1,this.rawStrings=(s=t==null?void 0:t.rawStrings)!=null?s:!1,this.maxStrLength=(r=t==null?void 0:t.maxStrLength)!=null?r:4294967295,this.maxBinLength=(i=t==null?void 0:t.maxBinLength)!=null?i:4294967295,this.maxArrayLength=(a=t==null?void 0:t.maxArrayLength)!=null?a:4294967295,this.maxMapLength=(c=t==null?void 0:t.maxMapLength)!=null?c:4294967295,this.maxExtLength=(f=t==null?void 0:t.maxExtLength)!=null?f:4294967295,this.keyDecoder=(t==null?void 0:t.keyDecoder)!==void 0?t.keyDecoder:ah,this.mapKeyConverter=(u=t==null?void 0:t.mapKeyConverter)!=null?u:rh}clone(){return new e({extensionCodec:this.extensionCodec,context:this.context,useBigInt64:this.useBigInt64,rawStrings:this.rawStrings,maxStrLength:this.maxStrLength,maxBinLength:this.maxBinLength,maxArrayLength:this.maxArrayLength,maxMapLength:this.maxMapLength,maxExtLength:this.maxExtLength,keyDecoder:this.keyDecoder})}reinitializeState(){this.totalPos=0,this.headByte=Io,this.stack.reset()}setBuffer(t){let n=Eo(t);this.bytes=n,this.view=new DataView(n.buffer,n.byteOffset,n.byteLength),this.pos=0}appendBuffer(t){if(this.headByte===Io&&!this.hasRemaining(1))this.setBuffer(t);else{let n=this.bytes.subarray(this.pos),o=Eo(t),s=new Uint8Array(n.length+o.length);s.set(n),s.set(o,n.length),this.setBuffer(s)}}hasRemaining(t){return this.view.byteLength-this.pos>=t}createExtraByteError(t){let{view:n,pos:o}=this;return new RangeError(`Extra ${n.byteLength-o} of ${n.byteLength} byte(s) found at buffer[${t}]`)}decode(t){if(this.entered)return this.clone().decode(t);try{this.entered=!0,this.reinitializeState(),this.setBuffer(t);let n=this.doDecodeSync();if(this.hasRemaining(1))throw this.createExtraByteError(this.pos);return n}finally{this.entered=!1}}*decodeMulti(t){if(this.entered){yield*this.clone().decodeMulti(t);return}try{for(this.entered=!0,this.reinitializeState(),this.setBuffer(t);this.hasRemaining(1);)yield this.doDecodeSync()}finally{this.entered=!1}}async decodeAsync(t){if(this.entered)return this.clone().decodeAsync(t);try{this.entered=!0;let n=!1,o;for await(let a of t){if(n)throw this.entered=!1,this.createExtraByteError(this.totalPos);this.appendBuffer(a);try{o=this.doDecodeSync(),n=!0}catch(c){if(!(c instanceof RangeError))throw c}this.totalPos+=this.pos}if(n){if(this.hasRemaining(1))throw this.createExtraByteError(this.totalPos);return o}let{headByte:s,pos:r,totalPos:i}=this;throw new RangeError(`Insufficient data in parsing ${Os(s)} at ${i} (${r} in the current buffer)`)}finally{this.entered=!1}}decodeArrayStream(t){return this.decodeMultiAsync(t,!0)}decodeStream(t){return this.decodeMultiAsync(t,!1)}async*decodeMultiAsync(t,n){if(this.entered){yield*this.clone().decodeMultiAsync(t,n);return}try{this.entered=!0;let o=n,s=-1;for await(let r of t){if(n&&s===0)throw this.createExtraByteError(this.totalPos);this.appendBuffer(r),o&&(s=this.readArraySize(),o=!1,this.complete());try{for(;yield this.doDecodeSync(),--s!==0;);}catch(i){if(!(i instanceof RangeError))throw i}this.totalPos+=this.pos}}finally{this.entered=!1}}doDecodeSync(){t:for(;;){let t=this.readHeadByte(),n;if(t>=224)n=t-256;else if(t<192)if(t<128)n=t;else if(t<144){let s=t-128;if(s!==0){this.pushMapState(s),this.complete();continue t}else n={}}else if(t<160){let s=t-144;if(s!==0){this.pushArrayState(s),this.complete();continue t}else n=[]}else{let s=t-160;n=this.decodeString(s,0)}else if(t===192)n=null;else if(t===194)n=!1;else if(t===195)n=!0;else if(t===202)n=this.readF32();else if(t===203)n=this.readF64();else if(t===204)n=this.readU8();else if(t===205)n=this.readU16();else if(t===206)n=this.readU32();else if(t===207)this.useBigInt64?n=this.readU64AsBigInt():n=this.readU64();else if(t===208)n=this.readI8();else if(t===209)n=this.readI16();else if(t===210)n=this.readI32();else if(t===211)this.useBigInt64?n=this.readI64AsBigInt():n=this.readI64();else if(t===217){let s=this.lookU8();n=this.decodeString(s,1)}else if(t===218){let s=this.lookU16();n=this.decodeString(s,2)}else if(t===219){let s=this.lookU32();n=this.decodeString(s,4)}else if(t===220){let s=this.readU16();if(s!==0){this.pushArrayState(s),this.complete();continue t}else n=[]}else if(t===221){let s=this.readU32();if(s!==0){this.pushArrayState(s),this.complete();continue t}else n=[]}else if(t===222){let s=this.readU16();if(s!==0){this.pushMapState(s),this.complete();continue t}else n={}}else if(t===223){let s=this.readU32();if(s!==0){this.pushMapState(s),this.complete();continue t}else n={}}else if(t===196){let s=this.lookU8();n=this.decodeBinary(s,1)}else if(t===197){let s=this.lookU16();n=this.decodeBinary(s,2)}else if(t===198){let s=this.lookU32();n=this.decodeBinary(s,4)}else if(t===212)n=this.decodeExtension(1,0);else if(t===213)n=this.decodeExtension(2,0);else if(t===214)n=this.decodeExtension(4,0);else if(t===215)n=this.decodeExtension(8,0);else if(t===216)n=this.decodeExtension(16,0);else if(t===199){let s=this.lookU8();n=this.decodeExtension(s,1)}else if(t===200){let s=this.lookU16();n=this.decodeExtension(s,2)}else if(t===201){let s=this.lookU32();n=this.decodeExtension(s,4)}else throw new jt(`Unrecognized type byte: ${Os(t)}`);this.complete();let o=this.stack;for(;o.length>0;){let s=o.top();if(s.type===di)if(s.array[s.position]=n,s.position++,s.position===s.size)n=s.array,o.release(s);else continue t;else if(s.type===Bo){if(n==="__proto__")throw new jt("The key __proto__ is not allowed");s.key=this.mapKeyConverter(n),s.type=_l;continue t}else if(s.map[s.key]=n,s.readCount++,s.readCount===s.size)n=s.map,o.release(s);else{s.key=null,s.type=Bo;continue t}}return n}}readHeadByte(){return this.headByte===Io&&(this.headByte=this.readU8()),this.headByte}complete(){this.headByte=Io}readArraySize(){let t=this.readHeadByte();switch(t){case 220:return this.readU16();case 221:return this.readU32();default:{if(t<160)return t-144;throw new jt(`Unrecognized array type byte: ${Os(t)}`)}}}pushMapState(t){if(t>this.maxMapLength)throw new jt(`Max length exceeded: map length (${t}) > maxMapLengthLength (${this.maxMapLength})`);this.stack.pushMapState(t)}pushArrayState(t){if(t>this.maxArrayLength)throw new jt(`Max length exceeded: array length (${t}) > maxArrayLength (${this.maxArrayLength})`);this.stack.pushArrayState(t)}decodeString(t,n){return!this.rawStrings||this.stateIsMapKey()?this.decodeUtf8String(t,n):this.decodeBinary(t,n)}decodeUtf8String(t,n){var r;if(t>this.maxStrLength)throw new jt(`Max length exceeded: UTF-8 byte length (${t}) > maxStrLength (${this.maxStrLength})`);if(this.bytes.byteLength<this.pos+n+t)throw xl;let o=this.pos+n,s;return this.stateIsMapKey()&&((r=this.keyDecoder)!=null&&r.canBeCached(t))?s=this.keyDecoder.decode(this.bytes,o,t):s=gl(this.bytes,o,t),this.pos+=n+t,s}stateIsMapKey(){return this.stack.length>0?this.stack.top().type===Bo:!1}decodeBinary(t,n){if(t>this.maxBinLength)throw new jt(`Max length exceeded: bin length (${t}) > maxBinLength (${this.maxBinLength})`);if(!this.hasRemaining(t+n))throw xl;let o=this.pos+n,s=this.bytes.subarray(o,o+t);return this.pos+=n+t,s}decodeExtension(t,n){if(t>this.maxExtLength)throw new jt(`Max length exceeded: ext length (${t}) > maxExtLength (${this.maxExtLength})`);let o=this.view.getInt8(this.pos+n),s=this.decodeBinary(t,n+1);return this.extensionCodec.decode(s,o,this.context)}lookU8(){return this.view.getUint8(this.pos)}lookU16(){return this.view.getUint16(this.pos)}lookU32(){return this.view.getUint32(this.pos)}readU8(){let t=this.view.getUint8(this.pos);return this.pos++,t}readI8(){let t=this.view.getInt8(this.pos);return this.pos++,t}readU16(){let t=this.view.getUint16(this.pos);return this.pos+=2,t}readI16(){let t=this.view.getInt16(this.pos);return this.pos+=2,t}readU32(){let t=this.view.getUint32(this.pos);return this.pos+=4,t}readI32(){let t=this.view.getInt32(this.pos);return this.pos+=4,t}readU64(){let t=wl(this.view,this.pos);return this.pos+=8,t}readI64(){let t=Cs(this.view,this.pos);return this.pos+=8,t}readU64AsBigInt(){let t=this.view.getBigUint64(this.pos);return this.pos+=8,t}readI64AsBigInt(){let t=this.view.getBigInt64(this.pos);return this.pos+=8,t}readF32(){let t=this.view.getFloat32(this.pos);return this.pos+=4,t}readF64(){let t=this.view.getFloat64(this.pos);return this.pos+=8,t}};function hi(e,t){return new Ts(t).decode(e)}var kl,Ml;(Ml=(kl=TextEncoder.prototype).encodeInto)!=null||(kl.encodeInto=function(e,t){let n=new TextEncoder().encode(e);return t.set(n),{read:e.length,written:n.length}});var ch=1,bl=3e3,qn=1e4,lh=1500,uh=4e4,Ns=100,fh=2e3,Qn,Oo,Lo,Vt,ye,Ge,Ie,fn,dn,Kn,To,we,ot,Ds,$i,Sl,Ai,El,un,Gn,Rs=class{constructor(t,n,o){P(this,ot);P(this,Qn);P(this,Oo);P(this,Lo);P(this,Vt);P(this,ye,!1);P(this,Ge,!1);P(this,Ie,Ns);P(this,fn,qn);P(this,dn,0);P(this,Kn,0);P(this,To);P(this,we,new Map);F(this,Qn,t),F(this,Oo,n),F(this,Lo,o),b(this,ot,Ds).call(this);let s=setInterval(()=>x(this,ye)&&b(this,ot,un).call(this,{type:"ping"}),bl),r=()=>{document.hidden||Date.now()-x(this,dn)<2*bl||(F(this,Ie,Ns),x(this,ye)?b(this,ot,Ai).call(this,lh):x(this,dn)&&this.restart())};document.addEventListener("visibilitychange",r),document.addEventListener("resume",r),addEventListener("online",r),F(this,To,()=>{clearInterval(s),document.removeEventListener("visibilitychange",r),document.removeEventListener("resume",r),removeEventListener("online",r)})}close(){x(this,To).call(this),this.restart(),clearTimeout(x(this,Kn))}ask(t){let n={...t,id:It()};return x(this,ye)&&b(this,ot,un).call(this,n),new Promise(o=>x(this,we).set(n.id,{message:n,settle:o}))}askOnce(t){let n={...t,id:It()};return new Promise(o=>{if(!x(this,ye))return o(void 0);x(this,we).set(n.id,{message:n,settle:o,lapse:()=>o(void 0)}),b(this,ot,un).call(this,n)})}retry(){F(this,Ie,Ns),F(this,Ge,!0),this.restart()}restart(){for(let[t,{lapse:n}]of x(this,we))n&&x(this,we).delete(t),n==null||n();b(this,ot,$i).call(this),F(this,ye,!1),x(this,Ge)||Dc(),x(this,Lo).call(this,!x(this,Ge)),b(this,ot,Gn).call(this,x(this,Ie)*(.5+Math.random()/2),()=>b(this,ot,Ds).call(this)),F(this,Ie,Math.min(x(this,Ie)*2,fh))}};Qn=new WeakMap,Oo=new WeakMap,Lo=new WeakMap,Vt=new WeakMap,ye=new WeakMap,Ge=new WeakMap,Ie=new WeakMap,fn=new WeakMap,dn=new WeakMap,Kn=new WeakMap,To=new WeakMap,we=new WeakMap,ot=new WeakSet,Ds=function(t){var s;F(this,Ge,!1);try{F(this,Vt,(s=mh())!=null?s:new WebSocket(Nc(x(this,Qn))))}catch(r){return console.warn(r),b(this,ot,Gn).call(this,0,()=>this.restart())}let n=x(this,Vt);n.binaryType="arraybuffer";let o=()=>b(this,ot,un).call(this,{type:"hello",protocol:ch,password:t});n.readyState===WebSocket.OPEN?o():n.onopen=o,n.onmessage=({data:r})=>{let i=hi(r);(x(this,ye)||!b(this,ot,Sl).call(this,i,!!t))&&b(this,ot,El).call(this,i)},n.onclose=()=>this.restart(),b(this,ot,Gn).call(this,x(this,fn),()=>{x(this,dn)||F(this,fn,Math.min(x(this,fn)*2,uh)),this.restart()})},$i=function(){x(this,Vt)&&(x(this,Vt).onopen=x(this,Vt).onmessage=x(this,Vt).onclose=null,x(this,Vt).close(),F(this,Vt,void 0))},Sl=function(t,n){let o=t.type==="refused"&&t.code==="password_needed";if(!o&&t.type!=="welcome")return!1;let s=t.type==="welcome"?t.server_id:t.args.server_id,r=I("password");if(s!==Bn)Fe()||dh(),this.restart();else if(o&&r&&!n)b(this,ot,$i).call(this),b(this,ot,Ds).call(this,r);else return!1;return!0},Ai=function(t){b(this,ot,un).call(this,{type:"ping"}),b(this,ot,Gn).call(this,t,()=>this.restart())},El=function(t){var o;F(this,dn,Date.now()),F(this,Ge,!0),F(this,fn,qn),b(this,ot,Gn).call(this,qn,()=>document.hidden?b(this,ot,Ai).call(this,qn):this.restart());let n=t.type==="welcome"?[...x(this,we).values()]:[];t.type==="welcome"&&(F(this,ye,!0),F(this,Ie,Ns)),(t.type==="welcome"||t.type==="address_changed")&&Rc(x(this,Qn),t),x(this,Oo).call(this,t);for(let{message:s}of n)b(this,ot,un).call(this,s);"id"in t&&t.id&&((o=x(this,we).get(t.id))==null||o.settle(t),x(this,we).delete(t.id))},un=function(t){var n;((n=x(this,Vt))==null?void 0:n.readyState)===WebSocket.OPEN&&x(this,Vt).send(fi(t,{ignoreUndefined:!0}))},Gn=function(t,n){clearTimeout(x(this,Kn)),F(this,Kn,setTimeout(n,t))};function dh(){var e;Date.now()-Number((e=I("reloaded","sessionStorage"))!=null?e:0)<qn||(j("reloaded",`${Date.now()}`,"sessionStorage"),location.reload())}function mh(){let e=window,t=e.early;if(e.early=void 0,t&&t.readyState<=WebSocket.OPEN&&performance.now()<qn/2)return t;t==null||t.close()}var ph=250,Cl=15*1024,hh={ask:{type:"join"},withdraw:{type:"admit",agree:!1},head_start:{type:"set_seat"},guide:{type:"set_seat"},outfit:{type:"set_seat"}},ue,Yn,ve,Xn,pn,hn,Vn,Do,Ro,T,gi,mn,yi,No,Bl,Ol,Ll,wi,ct,zs=class{constructor(t){P(this,T);Pe(this,"state",{server:null,reconnecting:!1,unreachable:!1,turnedAway:null,password:null,lobbyEdition:0,claimsEdition:0,table:null,noTable:null,pending:!1,notice:null});P(this,ue);P(this,Yn,new Set);P(this,ve,null);P(this,Xn,new Map);P(this,pn,Promise.resolve());P(this,hn,Promise.resolve());P(this,Vn,!1);P(this,Do,0);P(this,Ro,0);F(this,ue,new Rs(t,n=>b(this,T,Ol).call(this,n),n=>b(this,T,ct).call(this,{reconnecting:!0,unreachable:n}))),this.url=t,this.identity=new Ms(n=>this.query(n),()=>(this.events.follow(),b(this,T,ct).call(this,{lobbyEdition:this.state.lobbyEdition+1})),n=>b(this,T,ct).call(this,{notice:n})),this.events=new xs(x(this,ue),()=>{var n;return(n=this.identity.me)==null?void 0:n.token},()=>b(this,T,ct).call(this,{}))}subscribe(t){return x(this,Yn).add(t),t(this.state),()=>x(this,Yn).delete(t)}get connected(){return!!this.state.server&&!this.state.reconnecting}now(){return(this.connected?Date.now():x(this,Ro))+x(this,Do)}query(t){return x(this,ue).ask(t)}async tables(t){let n=await b(this,T,mn).call(this,"codes"in t?{type:"find_tables",...t}:{type:"list_tables",...t});return n.type==="tables"?n:{tables:[],more:!1}}async importRecord(t){for(let n=0;n<t.size;n+=Cl){let o=new Uint8Array(await t.slice(n,n+Cl).arrayBuffer()),s=await this.query({type:"upload",offset:n,content:o});if(s.type==="refused")return s}return b(this,T,gi).call(this,{type:"import",size:t.size})}async make(t,...n){let o=await b(this,T,gi).call(this,t,n);return typeof o=="string"?o:(b(this,T,ct).call(this,{notice:o}),null)}follow(t,n){F(this,ve,new _s(t,n)),b(this,T,No).call(this)}unfollow(){var t;(t=x(this,ve))==null||t.stop(),F(this,ve,null),b(this,T,ct).call(this,{table:null,noTable:null}),x(this,ue).askOnce({type:"unwatch"})}async sitting(t,n){await x(this,pn);let[{me:o},s]=[this.identity,t.trim()];if(!s)return o?{name:o.name,player:o.token}:{name:n};let r=await this.identity.named(s);return o||await b(this,T,No).call(this),r}playAs(t){return this.identity.choose(t),b(this,T,No).call(this)}asHost(t){var n;return b(this,T,mn).call(this,Il(t,(n=I("host"))!=null?n:""))}tell(t){return b(this,T,mn).call(this,t)}get token(){var t;return(t=x(this,ve))==null?void 0:t.token}may(t,n){let o=this.state.table&&Pn(this.state.table,t,n);if(!o)return;let s=o.as_host&&{token:I("host")};return r=>this.act({type:t,seat:n,...hh[t],...r,...s})}async act(t){let n=x(this,ve);if(!n)return!1;await x(this,hn),n.keep();let o={token:n.token,...t,table:n.code};return(await b(this,T,mn).call(this,o)).type==="accepted"}async decide({revision:t},n){if(this.state.pending)return!1;b(this,T,ct).call(this,{pending:!0,notice:null});let o=await this.act(n?{type:"play",revision:t,step:n}:{type:"undo",revision:t});return b(this,T,ct).call(this,{pending:!1}),o}tryPassword(t){j("password",t),b(this,T,ct).call(this,{password:"checking"}),x(this,ue).retry()}dismissNotice(){b(this,T,ct).call(this,{notice:null})}};ue=new WeakMap,Yn=new WeakMap,ve=new WeakMap,Xn=new WeakMap,pn=new WeakMap,hn=new WeakMap,Vn=new WeakMap,Do=new WeakMap,Ro=new WeakMap,T=new WeakSet,gi=async function(t,n=[]){var a;let o=(a=this.identity.me)==null?void 0:a.token,s=o!=null?o:It(),r=await this.query(Il(t,s));if(r.type==="refused")return r;let i=r.table;o||Rt(i,s),(!o||t.type==="import")&&on(i,!0);for(let c of n)await b(this,T,mn).call(this,{type:"add_bot",table:i,token:s,level:c});return i},mn=async function(t){let n=JSON.stringify(t),o="token"in t&&x(this,Xn).get(n)||x(this,ue).ask(t);x(this,Xn).set(n,o);let s=await o;return x(this,Xn).delete(n),s.type==="refused"&&b(this,T,ct).call(this,{notice:s}),s},yi=function(){F(this,pn,this.identity.refresh()),x(this,pn).then(()=>this.events.follow(!0)),b(this,T,No).call(this)},No=function(){let t=x(this,pn).then(()=>t===x(this,hn)?b(this,T,Bl).call(this):x(this,hn));return F(this,hn,t)},Bl=async function(){var o;let{players:t}=this.identity.state,n=await((o=x(this,ve))==null?void 0:o.watch(x(this,ue),()=>this.state.table,t));n&&b(this,T,ct).call(this,{table:null,noTable:n})},Ol=function(t){var s;let{table:n,lobbyEdition:o}=this.state;if(F(this,Ro,Date.now()),"time"in t&&F(this,Do,t.time-Date.now()),this.events.hear(t),t.type==="welcome"){let r={reconnecting:!1,unreachable:!1,turnedAway:null,password:null},i=(n==null?void 0:n.view.clocks)&&{...n.view.clocks,running:void 0},a=n&&{...n,view:{...n.view,clocks:i}};b(this,T,ct).call(this,{...r,server:t,table:a,lobbyEdition:o+1}),b(this,T,yi).call(this)}else if(t.type==="you_changed")b(this,T,yi).call(this);else if(t.type==="server_changed"){let{server:r}=this.state;b(this,T,ct).call(this,{server:r&&{...r,name:t.name,offers:t.offers}})}else if(t.type==="address_changed"){let{server:r}=this.state;b(this,T,ct).call(this,{server:r&&{...r,url:t.url,named_url:t.named_url}})}else if(t.type==="claims_changed")b(this,T,ct).call(this,{claimsEdition:this.state.claimsEdition+1});else if(t.type==="lobby_changed")setTimeout(()=>b(this,T,ct).call(this,{lobbyEdition:this.state.lobbyEdition+1}),ph);else if(t.type==="refused"&&!t.id)t.code==="no_such_table"?b(this,T,ct).call(this,{table:null,noTable:t}):this.connected?b(this,T,ct).call(this,{notice:t}):b(this,T,Ll).call(this,t);else if(t.type==="snapshot"&&t.view.code===((s=x(this,ve))==null?void 0:s.code))b(this,T,ct).call(this,{table:si(t,n),noTable:null}),b(this,T,wi).call(this);else if(n){let r=this.identity.state.players.every(({token:a})=>a!==this.token);t.type==="role"&&t.seats.length>0&&r&&on(n.view.code,!0),t.type==="role"&&I("host")&&!t.host&&(j("host",""),b(this,T,ct).call(this,{notice:"link.old_host"}));let i=al(n,t);i?i!==n&&b(this,T,ct).call(this,{table:i}):x(this,ue).restart(),i&&i.view.chat_edition!==n.view.chat_edition&&b(this,T,wi).call(this)}},Ll=function(t){let{turnedAway:n,password:o}=this.state;t.code==="wrong_password"&&j("password","");let s=t.code==="password_needed"&&n&&o!=="checking",r={turnedAway:t,password:o&&"checked"};b(this,T,ct).call(this,{unreachable:!1,...s?{}:r})},wi=async function(){if(!x(this,Vn)){F(this,Vn,!0);for(let t;(t=this.state.table&&$h(this.state.table))&&(await b(this,T,mn).call(this,t)).type!=="refused";);F(this,Vn,!1)}},ct=function(t){this.state={...this.state,...t};for(let n of x(this,Yn))n(this.state)};var Il=(e,t)=>Object.assign({},e,{token:t});function $h(e){let{code:t,step_count:n,chat_count:o=0}=e.view;return e.steps.length<n?{type:"list_steps",table:t,after:e.steps.length}:yo(e)<o?{type:"list_chat",table:t,after:yo(e)}:null}var Tl="#17293b",vi="M-11-11a11 11.5 0 1 1 22 0 11 10 0 1 1-22 0z",Nl=[{hood:vi,badge:"M-4 7a4 4 0 1 0 8 0 4 4 0 1 0-8 0"},{hood:"M0-31C5-24 11-18 11-11A11 10 0 1 1-11-11C-11-18-5-24 0-31z",badge:"M0 2l5 9H-5z"},{hood:"M-10-24h20q3 0 3 3v16q0 4-4 4H-9q-4 0-4-4v-16q0-3 3-3z",badge:"M-4 3h8v8h-8z"},{hood:"M-5-21a5.5 5.5 0 1 0-5.5 6A11 10.5 0 1 0 10.5-15a5.5 5.5 0 1 0-5.5-6q-5-2-10 0z",badge:"M0 1.5l5 5.5-5 5.5-5-5.5z"},{hood:"M-11-11-13-29-6-23 0-31 6-23 13-29 11-11A11 10 0 1 1-11-11z",badge:"M0 1l1.7 3.9 4.2.4-3.2 2.8 1 4.1L0 10l-3.7 2.2 1-4.1-3.2-2.8 4.2-.4z"},{hood:vi,behind:"M-8-12q-14-1-12-18 4 9 14 9zM8-12q14-1 12-18-4 9-14 9z",badge:"M-1.8 2h3.6v3.2H5v3.6H1.8V12h-3.6V8.8H-5V5.2h3.2z"},{hood:"M-9-17C-20-33-4-37-2-21h4C4-37 20-33 9-17A11 10.5 0 1 1-9-17z",badge:"M0 12C-9 6-4 0 0 4 4 0 9 6 0 12z"},{hood:vi,over:"M-19-16q2-4 10-5l2-9H7l2 9q8 1 10 5-19-2-38 0z",badge:"M0 12l5-9H-5z"}],xi=Nl.map((e,t)=>t),_i=[0,1,2,3,4,5],Be=({colour:e,figure:t=e})=>t===e?`explorer-${e}`:`explorer-${e}-${t}`,Zn=({colours:e,figures:t=e},n)=>({colour:e[n],figure:t[n]}),Pt=(e,t)=>Be(Zn(e,t)),Dl=({colours:e,figures:t},n)=>Be({colour:n,figure:t==null?void 0:t[e.indexOf(n)]}),Rl=()=>[Nl.map(Ah),_i.flatMap(e=>xi.map(t=>l`<use
          id=${Be({colour:e,figure:t})}
          class="colour-${e}"
          href="#figure-${t}"
        />`))];function Ah({hood:e,badge:t,behind:n,over:o},s){return l`
    <g id="figure-${s}" stroke=${Tl} stroke-width="1.6" stroke-linejoin="round">
      <ellipse cy="21" rx="14" ry="3.5" fill=${Tl} opacity="0.25" stroke="none" />
      <path d="M-8 14h6v7h-8q0-3 2-3zM8 14H2v7h8q0-3-2-3z" fill="#4a3626" />
      <path d="M-7-4q-8 3-9 14l4 1 1-2-1 7h24l-1-7 1 2 4-1Q15-1 7-4z" fill="currentColor" />
      <rect x="-12.5" y="13.5" width="25" height="4" rx="2" fill="#fff8ea" stroke-width="1.2" />
      <path d=${t} fill="#fff" stroke-width="0.6" />
      ${n&&l`<path d=${n} fill="#fff8ea" />`}
      <path d=${e} fill="currentColor" />
      <circle cy="-11" r="7.8" fill="#fff8ea" stroke="none" />
      <circle cy="-11" r="5.2" fill="#d9a074" stroke="none" />
      <path d="M-2.2-12v1M2.2-12v1" stroke-linecap="round" />
      ${o&&l`<path d=${o} fill="currentColor" />`}
    </g>
  `}var Oe="#17293b";function bi(){return l`
    <svg class="art" aria-hidden="true">
      <defs>
        <linearGradient id="ice" x2="0.6" y2="1">
          <stop stop-color="#ffffff" />
          <stop offset="1" stop-color="#cfe9f7" />
        </linearGradient>
        <radialGradient id="deep" cx="0.5" cy="0.42" r="0.75">
          <stop stop-color="#135583" />
          <stop offset="1" stop-color="#082c4c" />
        </radialGradient>
        ${Rl()} ${gh()} ${yh()} ${wh()} ${vh()} ${xh()} ${_h()}
        <g id="floe" stroke=${Oe} stroke-width="1.5" stroke-linejoin="round">
          <path d="M-14 0-7-12H7L14 0 7 12H-7z" fill="url(#ice)" />
        </g>
        <g id="card" stroke=${Oe} stroke-width="1.5">
          <rect
            x="-11"
            y="-11"
            width="16"
            height="22"
            rx="3"
            fill="#8fc3e4"
            transform="rotate(-12)"
          />
          <rect x="-5" y="-11" width="16" height="22" rx="3" fill="#f4ead2" transform="rotate(8)" />
        </g>
      </defs>
    </svg>
  `}function pt({name:e,label:t}){let n=e.startsWith("explorer")?"-27 -32 54 54":["bear","tent","hut"].includes(e)?"-30 -32 60 60":"-16 -16 32 32";return l`
    <svg class="icon" viewBox=${n} role="img" aria-label=${t} aria-hidden=${!t}>
      <use href="#${e}" />
    </svg>
  `}var nt=({of:e,seat:t})=>l`<${pt} name=${Pt(e,t)} />`;function gh(){return l`
    <g id="bear" stroke=${Oe} stroke-width="1.8" stroke-linejoin="round" stroke-linecap="round">
      <ellipse cx="2" cy="17" rx="24" ry="4" fill=${Oe} opacity="0.25" stroke="none" />
      <path d="M-4 4v12h7l1-12M9 4l1 12h7V4" fill="#d9cba6" />
      <circle cx="-14" cy="-13" r="3" fill="#d9cba6" />
      <path
        fill="#fff3d1"
        d="M-29-3l7-5q3-5 9-4l6 1q6-4 13-3 17-2 20 11 1 7-1 11v9h-9q0-3 2-3l-4-7q-9 3-18 0l-2 10h-9q0-3 2-3l-1-12q-6 1-13-1z"
      />
      <circle cx="-28" cy="-2.5" r="1.4" fill=${Oe} />
      <path d="M-20-6.5v.3" stroke-width="2.4" />
    </g>
  `}function yh(){let e="M-10-1a10 9 0 1 0 20 0 10 9 0 1 0-20 0M-5.5-1a5.5 4.8 0 1 0 11 0 5.5 4.8 0 1 0-11 0M3 8q4 4 10 3";return l`
    <g id="rope" fill="none" stroke-linecap="round">
      <path d=${e} stroke="#46290f" stroke-width="5.6" />
      <path d=${e} stroke="#dba356" stroke-width="3.2" />
      <path
        d=${e}
        stroke="#8d5a22"
        stroke-width="3.2"
        stroke-dasharray="1 3"
        stroke-linecap="butt"
      />
    </g>
  `}function wh(){return l`
    <g id="fish" stroke=${Oe} stroke-width="1.4" stroke-linejoin="round" transform="rotate(-15)">
      <path d="M6 0l9-7-2 7 2 7zM-4-6l5-4 2 6z" fill="#1b8fa6" />
      <path d="M-15 0Q-5-13 9 0-5 13-15 0z" fill="#4fd0dc" />
      <path d="M-6.5-4q2.5 4 0 8" fill="none" stroke-width="1" />
      <circle cx="-10" cy="-1" r="1.2" fill=${Oe} stroke="none" />
    </g>
  `}function vh(){return l`
    <g id="hut" stroke=${Oe} stroke-width="1.6" stroke-linejoin="round">
      <path d="M9-20h6v12H9z" fill="#6b7480" />
      <path d="M-19-2 0-17 19-2v19h-38z" fill="#9c5a3c" />
      <path d="M-19 4h38M-19 10h38" stroke="#6e3a25" stroke-width="1" />
      <path d="M-24 0 0-20 24 0l-3 3L0-13-21 3z" fill="#fff" />
      <path d="M-12 17V3h9v14z" fill="#4a2b1b" />
      <path d="M4 2h9v8H4z" fill="#ffd66b" />
    </g>
  `}function xh(){return l`
    <g id="tent" stroke=${Oe} stroke-width="1.6" stroke-linejoin="round">
      <path d="M0-16v-15l13 4-13 5" fill="#e4472b" />
      <path d="M0-18Q-9 3-25 17h50Q9 3 0-18z" fill="#f5c752" />
      <path d="M0-18Q9 3 25 17H9Q2 2 0-18z" fill="#dd9f2f" />
      <path d="M0-3Q-3 10-8 17H8Q3 10 0-3z" fill="#5a3a1a" />
    </g>
  `}function _h(){return l`
    <g id="crag" stroke-linejoin="round">
      <path d="M-32 22-10-22 3-2l9-11 21 35z" fill="#8095a8" />
      <path d="M-10-22 3-2l9-11 21 35H15L10 2 4 10l3 12H-6l3-16z" fill="#617689" />
      <path d="M-10-22l9 14-5-1-3 6-4-6-6 4zM12-13l7 12-5-2-3 4-5-7z" fill="#fff" />
    </g>
  `}function se(e,t,n){let[o,s]=w(null);return _(()=>{let r=!0;return e.query(t).then(i=>r&&s(i)),()=>{r=!1}},[JSON.stringify(t),n]),o}function D1(e,t,n){let o=se(e,t,n),[s,r]=w({first:o,pages:[]}),i=s.first===o?s.pages:[],a=[o,...i].flatMap(m=>(m==null?void 0:m.type)==="games"?m:[]),c=a.flatMap(m=>m.games);async function f(){let m=await e.query({...t,before:c[c.length-1].number});r({first:o,pages:[...i,m]})}let u=a[a.length-1];return{first:a[0],games:c,more:u!=null&&u.more?f:void 0}}function zl(e,t,n){var o;return st(()=>(e.follow(t,n),()=>e.unfollow()),[]),((o=e.state.table)==null?void 0:o.view.code)===t?e.state.table:null}function Le({label:e,question:t,onConfirm:n,step:o}){let[s,r]=w(!1),i=O(null);if(st(()=>{var c;return(c=i.current)==null?void 0:c.focus()},[s]),!s)return l`<button data-step=${o} onClick=${()=>r(!0)}>${e}</button>`;let a=()=>(r(!1),n());return l`
    <span class="asking" role="group" aria-label=${t}>
      <span>${t}</span>
      <button ref=${i} onClick=${()=>r(!1)}>${d("common.no")}</button>
      <button class="grave" onClick=${a}>${d("common.yes")}</button>
    </span>
  `}var Pl={arrow:"M0 8V-8M-6-2l6-6 6 6",back:"M3-8l-8 8 8 8",next:"M-3-8l8 8-8 8",first:"M7-8l-8 8 8 8M-7-8V8",last:"M-7-8l8 8-8 8M7-8V8",play:"M-5-8 8 0-5 8z",pause:"M-4-8V8M4-8V8",cw:"M7 4A8 8 0 1 1 7-4M8-10v7H1",ccw:"M-7 4A8 8 0 1 0-7-4M-8-10v7h7",undo:"M-4-9l-5 5 5 5M-9-4H3A6 6 0 0 1 3 8h-6",close:"M-7-7 7 7M7-7-7 7",done:"M-8 0l6 6L8-6",menu:"M-8-7H8M-8 0H8M-8 7H8",help:"M-5-4a5 5 0 1 1 7 4.5Q0 1.5 0 4M0 9v.1",eye:"M-10 0Q0-13 10 0 0 13-10 0zM0 0v.1",chat:"M-9-8H9V5H0l-5 5V5h-4z",heart:"M0 9C-15-1-8-13 0-5 8-13 15-1 0 9z",sound:"M-10-3h4l5-5V8l-5-5h-4zM3-3q3 3 0 6M6-7q7 7 0 14",silence:"M-10-3h4l5-5V8l-5-5h-4zM4-3l6 6M10-3 4 3",magnify:"M-9-2a7 7 0 1 0 14 0 7 7 0 1 0-14 0M4 4l6 6M-5-2h6M-2-5v6",shrink:"M-9-2a7 7 0 1 0 14 0 7 7 0 1 0-14 0M4 4l6 6M-5-2h6",warning:"M0-10 11 9h-22zM0-2v4M0 5.5v.1",percent:"M7-8-7 8M-8-5a3 3 0 1 0 6 0 3 3 0 1 0-6 0M2 5a3 3 0 1 0 6 0 3 3 0 1 0-6 0",screen:"M-10-8h20V5h-20zM-4 9h8",clock:"M-9 0a9 9 0 1 0 18 0 9 9 0 1 0-18 0M0-5v5l4 2",podium:"M-10 8V0h7v-8h6V3h7v5zM-3 0v8M3 3v5",people:"M-7-4a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M-10 9q0-6 6.5-6T3 9M4-8a4 4 0 0 1 0 8M7 3q3 1 3 6",key:"M-10 4a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M-2 1l10-10M4-5l4 4",bulb:"M-3 5C-3 1-7 0-7-4a7 6.5 0 0 1 14 0C7 0 3 1 3 5zM-2 10h4",pencil:"M-9 9l1-6L4-9l5 5L-3 8zM1-6l5 5",book:"M0-6Q-4-9-10-8V7q6-1 10 2 4-3 10-2V-8Q4-9 0-6V9"};function H({name:e,turned:t=0,asItLies:n}){return l`
    <svg
      class=${n?"icon line as-it-lies":"icon line"}
      viewBox="-12 -12 24 24"
      aria-hidden="true"
    >
      <path d=${Pl[e]} transform="rotate(${t})" />
    </svg>
  `}var xe=e=>Pl[e];function lt({glyph:e,label:t,...n}){return l`
    <button type="button" class="plain square" aria-label=${t} title=${t} ...${n}>
      <${H} name=${e} />
    </button>
  `}var bh="button:enabled, a, input:enabled";function rt({title:e,onClose:t,children:n}){let o=O(null),s=()=>{var r,i;return[...(i=(r=o.current)==null?void 0:r.querySelectorAll(bh))!=null?i:[]]};return st(()=>{let r=document.activeElement;return s()[0].focus(),()=>r==null?void 0:r.focus()},[]),st(()=>{function r(i){var f;if(i.key==="Escape"&&t(),i.key!=="Tab")return;let a=i.shiftKey?s().reverse():s();(f=o.current)!=null&&f.contains(document.activeElement)&&document.activeElement!==a[a.length-1]||(i.preventDefault(),a[0].focus())}return addEventListener("keydown",r),()=>removeEventListener("keydown",r)}),l`
    <div class="overlay">
      <div class="backdrop" onClick=${t} />
      <dialog ref=${o} open role="dialog" aria-modal="true" aria-label=${e}>
        <div class="card">
          <header>
            <h2>${e}</h2>
            <${lt} glyph="close" label=${d("common.close")} onClick=${t} />
          </header>
          ${n}
        </div>
      </dialog>
    </div>
  `}function re({onSend:e,children:t,...n}){function o(r){r.key==="Enter"&&(r.isComposing||r.keyCode===229)&&r.preventDefault()}function s(r){r.preventDefault(),e()}return l`<form ...${{...n,onKeyDown:o,onSubmit:s}}>${t}</form>`}var Ut=e=>t=>e(t.currentTarget.value);function ht({legend:e,name:t=e,options:n,value:o,onPick:s}){return l`
    <fieldset class="pick">
      <legend>${e}</legend>
      ${n.map(([r,i,a])=>l`
          <label>
            <input
              type="radio"
              name=${t}
              disabled=${a}
              checked=${r===o}
              onChange=${()=>s(r)}
            />
            <span>${i}</span>
          </label>
        `)}
    </fieldset>
  `}function ki(e){let t=O(null);return _(()=>{var n;e&&((n=t.current)==null?void 0:n.focus())},[]),t}function $n({label:e=d("name.label"),name:t,focused:n,onName:o}){return l`
    <label class="field">
      ${e}
      <input
        ref=${ki(n)}
        value=${t}
        onInput=${Ut(o)}
        placeholder=${d("name.default")}
        maxlength="24"
        autocomplete="nickname"
      />
    </label>
  `}var Ps=e=>e.trim()||d("name.default"),qe=(e,t)=>e.sitting(t,d("name.default"));function nw(e){_(()=>{e.identity.me||qe(e,zt())},[])}async function Ft(e,t){var s;let n=await qe(e,t),o=(n==null?void 0:n.player)!==((s=e.identity.me)==null?void 0:s.token)&&(n==null?void 0:n.player);return o&&await e.playAs(o),n}function ie({label:e,name:t,action:n,primary:o,needed:s=!o,focused:r,onName:i}){let[a,c]=w(t);return l`
    <${re} class="with-button" onSend=${()=>i(a)}>
      <${$n} ...${{label:e,name:a,focused:r}} onName=${c} />
      <button class=${o?"primary":""} disabled=${s&&!a.trim()}>
        ${n}
      </button>
    <//>
  `}function Ul({identity:e}){let{name:t,claim:n,outcome:o}=e.state.proof,[s,r]=w(void 0),i=async f=>(r(void 0),r(await e.prove(f))),a=()=>e.giveUp(),c=s?gt(s):o&&d(`return.${o}`);return l`
    <${rt} title=${d("return.title",{name:t})} onClose=${a}>
      <p>${d("return.taken",{name:t})}</p>
      <${An} label=${d("account.pin")} action=${d("door.enter")} onPin=${i} />
      <p role="status">
        ${c&&l`<span class="caution">${c}</span>`}
        ${n&&!c&&l`${d("return.waiting")} <strong class="code claim">${n}</strong>`}
      </p>
      <div class="actions">
        <button onClick=${()=>i()}>${d("return.ask_host")}</button>
        <button onClick=${a}>${d("return.other")}</button>
      </div>
    <//>
  `}function An({label:e,action:t,focused:n,onPin:o}){let[s,r]=w("");return l`
    <${re} class="with-button" onSend=${()=>(o(s),r(""))}>
      <label class="field"
        >${e}<input
          ref=${ki(n)}
          type="password"
          inputmode="numeric"
          autocomplete="off"
          maxlength="20"
          value=${s}
          onInput=${Ut(r)}
      /></label>
      <button disabled=${!s}>${t}</button>
    <//>
  `}function Fl({client:e,state:t,watching:n}){let{identity:o}=e;return l`
    <div class="doorstep claims" aria-live="polite">
      ${I("host")&&t.server&&l`<${kh} ...${{client:e,state:t}} />`}
      ${t.table&&!n&&l`<${Mh} key=${t.table.view.code} ...${{client:e,state:t}} />`}
    </div>
    ${o.state.proof&&l`<${Ul} identity=${o} />`}
  `}function kh({client:e,state:{server:t,claimsEdition:n}}){let[o,s]=w(0),r={type:"list_claims",token:I("host")},i=se(e,r,`${t==null?void 0:t.time} ${n} ${o}`),[a]=(i==null?void 0:i.type)==="claims"?i.claims:[];if(!a)return null;let c=f=>()=>e.asHost({type:"let_in",code:a.code,agree:f}).then(()=>s(o+1));return l`<div key=${a.code} class="offer">
    <span>${d("host.claim",{...a})}</span>
    <${Le}
      label=${d("host.let_in")}
      question=${d("host.let_in.sure",{...a})}
      onConfirm=${c(!0)}
    />
    <button onClick=${c(!1)}>${d("host.keep_out")}</button>
  </div>`}function Mh({client:e,state:{table:t}}){let[n,o]=w(!1),{players:s,barred:r}=e.identity.state;if(!t||n||t.view.result||t.role.seats.length>0)return null;let i=({number:c})=>t.view.seats.some(({player:f})=>f===c),a=!(s[0]&&i(s[0]))&&s.find(i);return a||r?l`<div class="offer">
    <span>${a?d("who.seat",{name:a.name}):d("who.barred")}</span>
    ${a&&l`<button onClick=${()=>e.playAs(a.token)}>${d("who.i_am",{name:a.name})}</button>`}
    <button onClick=${()=>o(!0)}>${d("who.watch")}</button>
  </div>`:null}var Sh=8e3,Eh=12*36e5;function Mi(e,t,n=1/0){var s;_(()=>t?e.events.want(t,n):void 0,[t,n]);let o=t?e.events.followed[t]:void 0;return n>0&&((s=o==null?void 0:o.view)==null?void 0:s.top)===0?void 0:o}function Wl(e,t){var i;let n=Mi(e,t.has("tv")?null:I("event"),0),o=n==null?void 0:n.role.table;_(()=>{!o||I("called","sessionStorage")===o||(j("called",o,"sessionStorage"),(Ao(t)!==o||t.has("watch"))&&ne(Z(o)))},[o]);let s=(i=n==null?void 0:n.view)==null?void 0:i.ended,r=(n==null?void 0:n.refused)||s&&Date.now()-Date.parse(s)>Eh;_(()=>{r&&j("event","")},[r])}function jl(e){let{code:t="",event:n,result:o}=e!=null?e:{},s=O(!1);e&&!o&&(s.current=!0),_(()=>{let r=I("called","sessionStorage")===t&&I("left","sessionStorage")!==t;if(!o||!n||n!==I("event")||!(r||s.current))return;let i=setTimeout(()=>ne(Mt(n)),Sh),a=({target:c})=>{c instanceof Element&&!c.closest(".board")&&clearTimeout(i)};for(let c of["click","input"])addEventListener(c,a);return()=>{r&&j("left",t,"sessionStorage"),clearTimeout(i);for(let c of["click","input"])removeEventListener(c,a)}},[!!o])}var Hl=(e,t)=>(n,o)=>e.tell({type:n,event:t,...e.events.tokens(t),...o});var Ch={goal:"tent",floe:"floe",explorer:"explorer-0",rope:"rope",fish:"fish",toll:"fish",bear:"bear"};function Gl({rules:e}){let t=n=>d(n==="toll"&&e===1?"help.toll.none":`help.${n}.text`);return l`
    <ul class="help-card">
      ${Object.entries(Ch).map(([n,o])=>l`<li>
            <${pt} name=${o} />
            <p><strong>${d(`help.${n}`)}</strong> ${t(n)}</p>
          </li>`)}
    </ul>
    <p class="quiet keys">${d("help.keys")}</p>
    <div class="actions">
      <a class="button" href="?rules" target="_blank">${d("lobby.rules")}</a>
      <a class="button" href="?tutorial" target="_blank">${d("lobby.tutorial")}</a>
    </div>
  `}function ql(){let e=(n,o)=>l`
    <${ht}
      legend=${d(`settings.${n}`)}
      options=${o}
      value=${mt[n]}
      onPick=${s=>$o(n,s)}
    />
  `,t=(n,o)=>e(n,o.map(s=>[s,d(`settings.${n}.${s}`)]));return l`
    ${e("language",Object.entries(Tn).map(([n,o])=>[n,l`<span lang=${n}>${o}</span>`]))}
    <small class="quiet">${d("settings.translation")}</small>
    ${t("theme",["auto","light","dark"])} ${t("sound",["on","off"])}
    ${t("awake",["on","off"])}
  `}function Us(){let[e,t]=Object.entries(Tn).filter(([n])=>n!==mt.language)[0];return l`<button class="plain" lang=${e} onClick=${()=>$o("language",e)}>
    ${t}
  </button>`}function Qe({atHome:e,rules:t,tools:n,menu:o,children:s}){let[r,i]=w(null),a=()=>i(null);return l`
    <header class="top-bar">
      ${!e&&l`<a
          class="button plain square"
          href="./"
          onClick=${et}
          aria-label=${d("table.lobby")}
          title=${d("table.lobby")}
          ><${H} name="back"
        /></a>`}
      <div class="middle">${s}</div>
      ${n}
      ${!e&&l`<${lt} glyph="help" label=${d("help.title")} onClick=${()=>i("help")} />`}
      <${lt} glyph="menu" label=${d("common.menu")} onClick=${()=>i("menu")} />
      ${r==="help"&&l`<${rt} title=${d("help.title")} onClose=${a}><${Gl} rules=${t} /><//>`}
      ${r==="menu"&&l`<${rt} title=${d("common.menu")} onClose=${a}>
          ${o==null?void 0:o(a)}
          <h3>${d("settings.title")}</h3>
          <${ql} />
        <//>`}
    </header>
  `}function Ql({table:e}){let t=e==null?void 0:e.view.spectators;return l`
    <h1>${d("title")}</h1>
    <span class="code">${e==null?void 0:e.view.code}</span>
    ${!!t&&l`<span class="quiet audience" role="img" aria-label=${d("table.spectators",{count:t})} title=${d("table.spectators",{count:t})}><${H} name="eye" />${t}</span>`}
  `}var Ih=11,Kl=.75,Bh=.55,Yl=.97,Jn=new Map,Fs=new Set,Xl=new ResizeObserver(e=>{let t=e.map(({target:n})=>n);requestAnimationFrame(()=>Si(t.filter(n=>n.clientWidth!==Jn.get(n))))});addEventListener("resize",()=>Si([...Jn.keys()]));function $t({name:e,boxed:t}){let n=O(null);return st(()=>{let o=n.current;return Jn.set(o,-1),Xl.observe(o),Fs.size===0&&queueMicrotask(()=>(Si([...Fs]),Fs.clear())),Fs.add(o),()=>(Jn.delete(o),Xl.unobserve(o))},[e]),l`<bdi class="fitted" ref=${n} data-boxed=${t}>${e}</bdi>`}function Si(e){let t=e.filter(s=>Jn.has(s));for(let{style:s}of t)s.cssText="";let n=t.filter(s=>s.scrollWidth>s.clientWidth&&s.clientWidth>0).map(s=>({each:s,size:parseFloat(getComputedStyle(s).fontSize),room:s.clientWidth,whole:s.scrollWidth}));for(let{each:s}of n)s.style.cssText="white-space:normal;width:min-content;max-width:none;flex:none";let o=n.map(({each:s})=>s.scrollWidth);for(let[s,{each:r,size:i,room:a,whole:c}]of n.entries()){let f=Yl*a/c,u=Math.min(Kl,1.8*f,Yl*a/o[s]),m=r.dataset.boxed?i*Math.max(f,Math.min(u,Bh)):Math.max(i*(f>=Kl?f:u),Ih);r.style.cssText=`font-size:${Math.min(m,i)}px;line-height:1.1;white-space:normal;word-break:break-word`}for(let s of t)Jn.set(s,s.clientWidth)}var Oh=2500,zo=({role:e})=>e.seats.length>1,gn=e=>!zo(e)||e.view.seats.some(({kind:t},n)=>t==="person"&&!e.role.seats.includes(n)),Vl=()=>mt.across.split(`
`).filter(Boolean),Ei=(e="")=>Vl().includes(e);function Zl(e,t){let n=Vl().filter(o=>o!==e);$o("across",(t?[e,...n]:n).slice(0,4).join(`
`))}function Jl(e){var a,c;let{view:t,role:n}=e,o=n.seats.filter(f=>!t.seats[f].out);if(!zo(e)||!t.game||t.result)return;let{decision:s,turn:r}=t.game,i=(a=o.find(f=>f>=r))!=null?a:o[0];return(c=o.find(f=>f===(s==null?void 0:s.seat)))!=null?c:i}function tu(e,t){function n(i,a){var f;let c=(f=e.state.table)==null?void 0:f.view;!c||c.result||c.seats[i].language===a||e.query({type:"set_seat",table:c.code,token:e.token,seat:i,language:a})}_(()=>{var i;for(let a of(i=t==null?void 0:t.role.seats)!=null?i:[])t&&zo(t)&&t.view.seats[a].language||n(a,Vr())},[t==null?void 0:t.role.seats.join()]);let o=t?Jl(t):void 0,s=o!=null?o:t==null?void 0:t.role.seats[0];_(()=>Oc(()=>s!==void 0&&n(s,Vr())),[s]);let r=o===void 0||t==null?void 0:t.view.seats[o].language;_(()=>Zr(r),[r]),_(()=>Zr,[])}function eu({table:e}){var r,i;let{view:t}=e,n=Jl(e),o=n!==void 0&&Ei(t.seats[n].name);if(st(()=>(document.body.classList.toggle("facing-across",o),()=>document.body.classList.remove("facing-across")),[o]),n===void 0||n!==((i=(r=t.game)==null?void 0:r.decision)==null?void 0:i.seat))return null;let s=U({"whose-screen":!0,[`colour-${t.colours[n]}`]:!0});return l`<div key=${n} class=${s} aria-hidden="true">
    <${Lh} ...${{view:t,seat:n}} />
  </div>`}function Lh({view:e,seat:t}){let[n,o]=w(!0);return _(()=>{let s=setTimeout(()=>o(!1),Oh);return()=>clearTimeout(s)},[]),n&&l`<p>
      <${nt} of=${e} seat=${t} />
      <${$t} name=${d("seat.over_to",{name:S(e.seats[t])})} />
    </p>`}function nu(e,t,n,o,s,{looking:r,leading:i}){var p;let{kind:a,label:c,currents:f={},source:u}=e.hexes[o],m=t.floes[o],h=[...s.map(({kind:$,cost:A={}})=>d(`${r?"seen":"way"}.${$}`,{cost:Wt(A)||d("hex.free")})),m?Po(e,m):c?W("island",c):d(`hex.${a}`),i?d("hex.leading"):"",...t.explorers.flatMap(($,A)=>$.filter(g=>g===o).map(()=>d("hex.explorer",{name:S(n[A])}))),Wt((p=t.items[o])!=null?p:{}),...Object.entries(f).map(([$,A])=>d("hex.current",{side:d(`side.${$}`),count:A})),u?d("hex.source"):""];return`${o}: ${h.filter(Boolean).join(d("list.clause"))}`}function Po(e,{id:t,turned:n}){let o=r=>d(`side.${We[(We.indexOf(r)+n)%We.length]}`),s=e.floes[t].map(o);return s.length?d("hex.jagged",{sides:it(s)}):d("hex.smooth")}function Ci(e){let{tolls:t,airlift:n,exposed:o}=e!=null?e:{},s=Object.values(t!=null?t:{}).reduce((r,i)=>r+i,0);return[t&&d("warning.toll",{count:s,places:it(Object.keys(t))}),n?d("warning.airlift"):o&&d("warning.exposed",{places:it(o)})].filter(Boolean).join(" ")}function Wt(e){return it(Object.entries(e).map(([t,n])=>d(`count.${t}`,{count:n})))}var Th=["floe","card","draw","end"],Nh=["station","floe","card","place"],Dh=24,_e=({kind:e=""})=>!Th.includes(e);function yn({options:e},t){if(!e.quick_start)return 0;let n=t.findIndex(({kind:o=""})=>!Nh.includes(o));return n<0?t.length:n}function ou(e,t,n){let o=Math.max(n,yn(e,t)),s=[];return t.slice(o).forEach((r,i)=>{if(!_e(r))return;let[a,c]=[wn(e,r,o+i+1),s[s.length-1]];(c==null?void 0:c.name)===a?c.deeds=d("step.then",{first:c.deeds,second:to(r)}):s.push({name:a,deeds:to(r)})}),s.map(r=>d("step.sentence",r)).join(" ")}function su(e,{kind:t,at:n,to:o,side:s,spin:r,item:i,cost:a},c){var m;let f=(m=r!=null?r:i)!=null?m:s&&!o?"off":void 0,u=d([e,t,f!=null?f:[]].flat().join("."),{at:n,to:o,...c});return a?d("step.paying",{step:u,cost:Wt(a)}):u}var to=e=>su("step",e);function ru(e,t,n){var s;let o=n?Po(e,{id:n,turned:(s=t.turned)!=null?s:0}):"";return su("advise",t,{floe:o})}function wn({origin:e,seats:t},{seat:n=0},o){return S((e&&o<=e.step_count?e.seats:t)[n])}function iu(e,{kind:t,who:n}){let o=W("news",t)===t?"":d(`news.${t}`,{name:n&&S(n)});return t==="starts"&&e.votes?`${Ii(e)} ${o}`:o}function Ii({seats:e,votes:t=[]}){let n=e.flatMap((o,s)=>o.level?[]:`${S(o)} ${t[s]}`);return t.some(Boolean)?d("vote.tally",{votes:it(n)}):d("vote.none")}function Ws(e){let{result:t,seats:n}=e,{reason:o="",winner:s}=t!=null?t:{};if(o==="unfinished"||o==="closed")return[d(`result.${o}`),""];let r=n.flatMap(u=>u.out?d(`news.${u.out}`,{name:S(u)}):[]),i=o==="last_seat"&&r.join(" ")||W("result",o),a=`${i} ${d("result.by_position")}`;if(s!==void 0)return[d("prompt.won",{name:S(n[s])}),o==="as_it_stood"?a:i];let c=n.filter((u,m)=>{var h;return((h=e.places)==null?void 0:h[m])===1}),f=n.every(u=>u.out||c.includes(u));return!e.places||f&&o==="agreed"?[d("prompt.drawn"),i]:[d("result.first",{count:c.length,names:it(c.map(S))}),a]}function vn({places:e=[],result:t}){return((t==null?void 0:t.reason)==="closed"?[]:e.map((o,s)=>s)).sort((o,s)=>e[o]-e[s])}function Bi(e,t){var i;let n=e.slice(-Dh).reverse(),o=(i=n.find(_e))==null?void 0:i.seat,s=({seat:a})=>t===void 0?(a!=null?a:o)!==o:a===t,r=n.findIndex(s);return e.length-(r<0?n.length:r)}function js({unrated:e,rated:t=[],seats:n}){if(e)return W("unrated",e);let o=n.filter((s,r)=>s.name&&!t.includes(r));return o.length>0?d("rated.except",{names:it(o.map(S))}):d("rated.all")}var Oi=!1,au=()=>Oi;function Hs({view:{code:e,chat_count:t=0}}){let[n,o]=w(()=>{var r;return Number((r=I(`read.${e}`))!=null?r:0)}),s=()=>t>n&&(j(`read.${e}`,`${t}`),o(t));return[Math.max(t-n,0),s]}function Gs({unread:e,onClick:t}){let n=e?d("chat.unread",{count:e}):d("chat.open");return l`<button
    class=${U({"plain square to-chat":!0,unread:e})}
    aria-label=${n}
    onClick=${t}
  >
    <${H} name="chat" />${e>0&&l`<span class="badge">${e}</span>`}
  </button>`}function qs({client:e,table:{view:t,role:n,chat:o},onSeen:s}){let[r,[i,a]]=[O(null),w(!1)];_(()=>{let A=new IntersectionObserver(g=>a(Oi=g[g.length-1].isIntersecting));return r.current&&A.observe(r.current),()=>(A.disconnect(),Oi=!1)},[]),_(()=>{i&&s()},[i,t.chat_count]);let c=e.may("mute"),[[f,u],[m,h]]=[w(""),w(zt)],p=n.seats.length===0&&!e.identity.me;async function $(){if(!f.trim()||p&&!await Ft(e,m))return;u(""),await e.act({type:"say",text:f,name:Ps(zt())})||u(g=>g||f)}return l`
    <div class="lines chat" role="log" tabindex="0" aria-label=${d("chat.title")}>
      <div>
        ${o.length===0&&l`<p>${d("chat.none")}</p>`}
        ${o.map(({number:A,name:g,text:y,colour:v})=>l`
            <p key=${A}>
              ${v===void 0?l`<${H} name="eye" />`:l`<${pt} name=${Dl(t,v)} />`}
              <span><bdi class="speaker">${g}</bdi> <bdi>${y}</bdi></span>
              ${v===void 0&&c&&l`<${lt} glyph="silence" label=${d("chat.mute",{name:g})} onClick=${()=>c({line:A})} />`}
            </p>
          `)}
      </div>
    </div>
    <${re} class="with-button" onSend=${$}>
      ${p&&f&&l`<${$n} name=${m} onName=${h} />`}
      <input
        ref=${r}
        value=${f}
        onInput=${Ut(u)}
        maxlength="500"
        enterkeyhint="send"
        aria-label=${d("chat.say")}
        placeholder=${d("chat.say")}
      />
      <button>${d("chat.send")}</button>
    <//>
  `}var Rh=["starts","time","draw_lapsed"],zh=6e3,Ph=2;function cu({table:e}){let[t,n]=w([]);_(()=>{if(!(e!=null&&e.heard))return;let{view:s,role:r,seq:i,heard:a}=e,c=r.seats.map(h=>s.seats[h].name),m=a.news.filter(({kind:h,who:p})=>!c.includes(p==null?void 0:p.name)||Rh.includes(h)).map(h=>iu(s,h)).filter(Boolean).map((h,p)=>({text:h,key:`${i} ${p}`,said:!1}));a.said&&gn(e)&&!au()&&m.push({text:d("plain.says",{...a.said}),key:`${i}`,said:!0}),n(h=>[...h,...m].slice(-Ph)),setTimeout(()=>n(h=>h.filter(p=>!m.includes(p))),zh)},[e==null?void 0:e.heard]);function o({said:s}){var r;n([]),s&&((r=document.querySelector(".to-chat"))==null||r.click())}return l`<div class="news-flash" aria-live="polite">
    ${t.map(s=>l`<p key=${s.key} onClick=${()=>o(s)}><bdi>${s.text}</bdi></p>`)}
  </div>`}var Uh=30;function Qs({clocks:e,seat:t,now:n}){let o=e.running===t,s=Math.max(e.left[t]-(o?Math.max(n()-e.since,0):0),0),[,r]=w({});_(()=>{if(!o)return;let a=setTimeout(()=>r({}),s%1e3||1e3);return()=>clearTimeout(a)});let i=Math.ceil(s/1e3);return l`
    <span role="timer" class=${U({clock:!0,running:o,low:i<=Uh})}>
      ${`${Math.floor(i/60)}:${`${i%60}`.padStart(2,"0")}`}
    </span>
  `}var[uu,Li,Uo,Fh]=["#17293b","#ffd166","#e4472b","#f3c49b"],lu=e=>l`
  <circle r="27" fill="#fff8ea" />
  <circle r="20" fill=${Fh} stroke-width="1.4" />
  ${e}
`,Ti={crown:()=>l`
    <path d="M-22 17-27-14l15 12L0-22 12-2l15-12-5 31z" fill=${Li} />
    <path d="M-22 17h44v6h-44z" fill="#dd9f2f" />
    <circle cy="7" r="4" fill=${Uo} stroke-width="1.4" />
  `,cup:()=>l`
    <path
      d="M-15-18h-11q0 18 14 19M15-18h11q0 18-14 19"
      fill="none"
      stroke="#dd9f2f"
      stroke-width="5"
    />
    <path d="M-17-25h34Q18 4 4 9v9h-8V9Q-18 4-17-25z" fill=${Li} />
    <path d="M-14 18h28v8h-28z" fill="#9c5a3c" />
    <path d="M-9-19q0 12 4 18" fill="none" stroke="#fff" />
  `,helicopter:()=>l`
    <path d="M-4 10v9M-18 10v9M-26 19H4" fill="none" stroke="#c9d8e4" stroke-width="3" />
    <path d="M2-6h22l4-9h3V0L2 5z" fill=${Uo} />
    <path d="M-28 4q0-15 17-15H-2q8 0 8 11T-4 12h-17q-7 0-7-8z" fill=${Uo} />
    <path d="M-25 1q2-8 12-8v8z" fill="#bfe8ff" stroke-width="1.4" />
    <path d="M-9-12v-7" stroke="#c9d8e4" stroke-width="3" />
    <path class="rotor" d="M-31-19h44" stroke="#c9d8e4" stroke-width="3" />
  `,barrier:()=>l`
    <circle r="25" fill=${Uo} />
    <path d="M-16-5h32V5h-32z" fill="#fff" stroke="none" />
  `,wave:()=>l`
    <path d="M-28 20Q-26-22 6-22q17 0 21 14-13-7-18 3T28 12v8z" fill="#3fa7e0" />
    <path d="M-14-9Q-8-18 6-17q7 0 11 3" fill="none" stroke="#fff" stroke-width="4" />
  `,paw:()=>l`
    <g fill="#fff3d1">
      <path d="M0-2q9 0 16 14 4 12-7 12-9-3-18 0-11 0-7-12Q-9-2 0-2z" />
      <ellipse cx="-21" cy="-4" rx="6" ry="8" /><ellipse cx="21" cy="-4" rx="6" ry="8" />
      <ellipse cx="-8" cy="-17" rx="6" ry="8.5" /><ellipse cx="8" cy="-17" rx="6" ry="8.5" />
    </g>
  `,camp:()=>l`<use href="#tent" y="6" />`,cheer:()=>l`
    <path d="M0-27 8-9l19 2-14 13 4 19L0 15l-17 10 4-19-14-13 19-2z" fill=${Li} />
    <path d="M-5-2v1M5-2v1M-5 5q5 5 10 0" fill="none" stroke-width="2.6" />
  `,heart:()=>l`
    <path d="M0 25C-40-2-22-36 0-13 22-36 40-2 0 25z" fill=${Uo} />
    <path d="M-18-7q1-7 7-7" fill="none" stroke="#fff" stroke-width="3" />
  `,gasp:()=>lu(l`
      <path d="M-7-5v1M7-5v1" stroke-width="4.5" />
      <path d="M-12-11q3-4 7-3M12-11q-3-4-7-3" fill="none" stroke-width="1.6" />
      <ellipse cy="9" rx="5" ry="6.5" fill="#7a2c20" />
    `),laugh:()=>lu(l`
      <path d="M-12-4q4-7 8 0M4-4q4-7 8 0" fill="none" stroke-width="2.4" />
      <path d="M-11 3h22a11 11 0 0 1-22 0z" fill="#7a2c20" />
      <path d="M-8 5H8" stroke="#fff" stroke-width="2.6" />
    `),bear:()=>l`
    <g fill="#fff3d1">
      <circle cx="-18" cy="-17" r="8" /><circle cx="18" cy="-17" r="8" />
      <ellipse cy="2" rx="25" ry="23" />
    </g>
    <path d="M-15-9l8 3M15-9 7-6" />
    <path d="M-9-2v1M9-2v1" stroke-width="4" />
    <path d="M-5 5h10l-5 5z" fill=${uu} />
    <path d="M0 10v4M-8 14q4 4 8 0 4 4 8 0" fill="none" />
  `},fu={win:"cup",camp:"camp",bear:"bear",chase:"bear",chase_over:"bear",threat:"bear",flight:"paw",airlift:"helicopter",ride:"wave",block:"barrier",lead:"crown",missed:"gasp"},Ks=({name:e})=>{var t;return l`<g stroke=${uu} stroke-width="2" stroke-linejoin="round" stroke-linecap="round"
    >${(t=Ti[e])==null?void 0:t.call(Ti)}</g
  >`},xn=({name:e,label:t})=>l`<svg
    class="icon"
    viewBox="-32 -32 64 64"
    role="img"
    aria-label=${t}
    aria-hidden=${!t}
  >
    <${Ks} name=${e} />
  </svg>`;var du=2;function eo({rows:e}){if(e.length===0)return null;let t=[...new Set(e.map(({place:o})=>o))],n=t.map((o,s)=>{let r=e.filter(c=>c.place===o),i=W("place",`${o}`),a=Math.min(Math.ceil(Math.sqrt(r.length)),du+1);return l`<li
      class=${U({crowd:r.length>du,top:s===0})}
      style=${{"--step":Math.min(s,3),flexGrow:a,order:s===1?-1:0}}
    >
      <strong>${o===1&&t.length>1&&l`<${xn} name="cup" />`}${i}</strong>
      <div>${r.map(Wh)}</div>
    </li>`});return l`<ol class="rostrum" aria-label=${d("ending.places")}>
    ${n}
  </ol>`}function Ys(e){return vn(e).map(t=>{var s,r;let{player:n,out:o}=e.seats[t];return{place:(r=(s=e.places)==null?void 0:s[t])!=null?r:0,...Zn(e,t),player:n,name:S(e.seats[t]),note:o&&d(`players.${o}`)}})}function Wh({name:e,colour:t,figure:n,note:o,player:s}){let r=l`<${$t} name=${e} />`;return l`<span>
    ${t!==void 0&&l`<${pt} name=${Be({colour:t,figure:n})} />`}
    ${s?l`<a class="player-link" href="?player=${s}" onClick=${et}>${r}</a>`:r}
    ${o&&l`<small>${o}</small>`}
  </span>`}var mu=8,Pv=({played:e},t)=>e[t].final?d("event.final"):d("event.round",{round:t+1});function Uv(e){let{status:t,played:n,rounds:o}=e;return t!=="playing"?d(`event.${t}`):n[n.length-1].final?d("event.final"):d($u(e)>0?"event.round_of":"event.after",{round:n.length,total:o})}function Fv({rounds:e,seats:t,final:n,round_seconds:o,start_at:s,status:r}){return[d("event.terms",{rounds:e,seats:t}),o&&d("event.terms.minutes",{minutes:Math.ceil(o/60)}),n&&d("event.terms.final"),s&&r==="open"&&d("event.terms.start_at",{count:s})].filter(Boolean).join(" · ")}var pu=({pairings:e})=>Object.values(e).filter(({over:t})=>!t);function hu(e){let t=pu(e).flatMap(({entrants:n})=>n);return n=>{let{presence:o}=e.entrants[n];return o!=="left"&&t.includes(n)?"playing":o}}var $u=e=>{var t;return pu(e).length+((t=e.unlisted_playing)!=null?t:0)},Au=({order:e,unlisted:t=0})=>e.length+t,gu=({entrants:e})=>Object.values(e).some(({points:t,final_place:n})=>t||n);function jh({played:e,pairings:t,draft:n,rounds:o}){let s=e[e.length-1];return s!=null&&s.final?t[s.tables[0]].entrants:e.length===o&&n[0]||[]}function Wv(e,t){let{entrants:n,played:o,draft:s}=e;if(e.status==="finished")return o.length>0?Hh(e):d("event.unplayed");let{entrant:r=-1,table:i}=t!=null?t:{},[a,c,f]=[n[r],jh(e),$u(e)];if(i)return d("event.your_game");if(a!=null&&a.presence)return W("event.you",a.presence);let u=o.length>0?s.findIndex(m=>m.includes(r)):-1;if(u>=0){let m=s[u].filter(p=>p!==r),h=c.length>0?"event.your_final":"event.your_next";return d(h,{number:u+1,names:Fo(e,m)})}return c.length>0&&!c.includes(r)?d(a?"event.you.not_in_final":"event.finalists",{names:Fo(e,c)}):f>0?d("event.still_playing",{count:f}):a?d("event.you.in"):""}function jv(e){if(!e.tie)return"";let{entrants:t,through:n,by_games:o,by_lot:s}=e.tie;return d(`event.tie.${o&&s?"both":o?"games":"lot"}`,{names:Fo(e,t),through:Fo(e,n)})}function Hh(e){let t=e.order.filter(s=>e.entrants[s].place===1),n=Object.values(e.entrants).filter(s=>s.final_place===1).length,o=["event.won","event.won.final","event.won.drawn_final"][Math.min(n,2)];return d(o,{names:Fo(e,t)})}function Fo({entrants:e},t){let n=it(t.slice(0,mu).map(o=>S(e[o])));return t.length>mu?d("event.and_others",{names:n}):n}var Gh=["points","wins","opposition"],yu=4;function Vv({view:e,own:t,numbers:n=e.order,tool:o}){let s=hu(e),r=gu(e),i=r?Gh:[],a=n.map(c=>{let f=e.entrants[c],[{final_place:u},m]=[f,s(c)];return l`<tr
      key=${c}
      class=${U({own:c===t,absent:f.presence})}
    >
      ${r&&l`<td>${f.place}</td>`}
      <th scope="row">
        <${$t} name=${S(f)} />
        ${f.bot&&l` <small>${d("players.bot")}</small>`}
        ${u&&l` <small class="finalist">${wu(u)}</small>`}
        ${m&&l` <small class=${m} title=${W("event.is",m)}>${W("event.is",m)}</small>`}
      </th>
      ${i.map(h=>{var p;return l`<td class=${h}>${(p=f[h])!=null?p:0}</td>`})}
      ${o&&l`<td class="tool">${o(c)}</td>`}
    </tr>`});return l`
    <table class="standings">
      <thead>
        <tr>
          ${r&&l`<th scope="col">${d("club.rank")}</th>`}
          <th scope="col" class="entrant">${d("event.entrants",{count:Au(e)})}</th>
          ${i.map(c=>l`<th scope="col" class=${c}>${d(`event.${c}`)}</th>`)}
          ${o&&l`<td />`}
        </tr>
      </thead>
      <tbody>
        ${a}
      </tbody>
    </table>
  `}function Zv({view:{order:e,entrants:t}}){let n=e.map(s=>t[s]),o=[1,2,3].flatMap(s=>{let r=n.filter(a=>a.place===s),i=a=>({place:s,name:a,note:qh(r[0])});return r.length<=yu?r.map(a=>({...i(S(a)),colour:s-1,...a.outfit})):i(d("event.and_others",{names:it(r.slice(0,yu).map(S))}))});return l`<${eo} rows=${o} />`}var wu=e=>d("event.in_final",{place:d(`place.${e}`)}),qh=({final_place:e,points:t=0})=>e?wu(e):d("event.scored",{count:t});function vu({client:e,view:{ends_at:t}}){if(t===void 0)return null;let n=e.now(),o={left:[t-n],since:n,running:0};return l`<${Qs} clocks=${o} seat=${0} now=${()=>e.now()} />`}function xu({client:e,table:{code:t,event:n="",last_round:o,result:s}}){var m,h,p;let r=(m=Mi(e,n,0))==null?void 0:m.view,i=l`<h1 class="unseen">${(h=r==null?void 0:r.name)!=null?h:d("title")}</h1>`;if(!r)return i;let a=r.played.map(({tables:$})=>$.indexOf(t)+1).find(Boolean),c=r.played.findIndex(({tables:$})=>$.includes(t)),f=(p=r.played[c])!=null&&p.final?d("event.final"):d("event.table",{number:a}),u=l`${f} <${vu} ...${{client:e,view:r}} />`;return l`${i}<a
      class="button plain event-badge"
      href=${Mt(n)}
      onClick=${et}
      title=${d("event.standings")}
    >
      <${H} name="podium" /><span class="unseen">${d("event.standings")}</span>
      <span>
        ${s?l`<bdi>${r.name}</bdi>`:o?l`<b class="caution">${d("event.last_round")}</b>`:u}
      </span>
    </a>`}function Xs({hex:{currents:e={}}}){let t=Object.keys(e).length>1;return Object.entries(e).map(([n,o])=>{let[s,r]=t?[8,Math.min(8,21/o)]:[11,Math.min(12,44/o)],i=bu(o,s,r,t?-(o-1)*r*.5-13:0);return l`<path class="arrows" d=${i} transform="rotate(${Et(n)})" />`})}function _u({hex:{currents:e={}}}){let t=n=>Math.sin(Et(n)*Math.PI/180);return Object.entries(e).sort(([n],[o])=>t(n)-t(o)).map(([n,o],s)=>{let r=bu(o,7,Math.min(8,26/o),0);return l`<g transform="translate(${s?26:-26} 0) rotate(${Et(n)})"
        ><path class="casing" d=${r} /><path class="arrows" d=${r}
      /></g>`})}function bu(e,t,n,o){let[s,r]=[o+(e-1)*n/2+t/3,t*.7];return Array.from({length:e},(i,a)=>`M${-t} ${s-a*n}l${t} ${-r}l${t} ${r}`).join("")}var ku=46,Qh=3,Kh=9;function Ct({board:e,id:t,degrees:n}){let o=e.floes[t],s=at(We.flatMap(i=>Mu(i,o.includes(i)))),r={transform:`rotate(${n}deg)`};return l`
    <g transform="translate(0 4)"
      ><polygon class="floe-side turning" points=${s} style=${r}
    /></g>
    <g class="turning" style=${r}>
      <polygon class="floe-top" points=${s} />
      <${Yh} ...${{board:e,id:t}} />
    </g>
  `}var Yh=({board:e,id:t})=>e.floes[t].map(n=>l`<polyline class="jagged" points=${at(Mu(n,!0))} />`);function Mu(e,t){let n=Et(e),o=Ot(go,n-30,ku),s=t?Qh*2:1;return Array.from({length:s+1},(r,i)=>{let a=Ot(o,n+90,ku*i/s);return t&&i%2?Ot(a,n,-Kh):a})}function Eu({board:e,layout:{game:t,everyone:n,degrees:o},drawings:s}){let i=[...new Set(n.map(({hex:u})=>u))].filter(u=>e.hexes[u].kind==="camp"),a=Object.entries(t.floes).sort(([,u],[,m])=>u.id-m.id),c=u=>a.map(([m,{id:h}])=>l`<g
          key=${h}
          class="adrift"
          data-piece="floe ${h}"
          data-at=${m}
          style=${{transform:Se(D(e,m))}}
          >${u(m,h)}</g
        >`),f=u=>i.map(m=>l`<g
          key=${m}
          data-piece="fire ${m}"
          transform="${X(D(e,m))} ${X(Kc)}"
          >${u}</g
        >`);return l`
    <g class="floes"
      >${c((u,m)=>l`<${Ct} board=${e} id=${m} degrees=${o[m]} />`)}</g
    >
    <g>${f(l`<${Xh} />`)}</g>
    <g class="props under" />
    <g>
      ${n.map(({piece:u,seat:m,hex:h,spot:p})=>l`<g
            key=${u}
            class="explorer"
            data-piece=${u}
            data-seat=${m}
            data-at=${h}
            style=${{transform:gs(p)}}
            ><circle class="halo" cy="-3" r="25" fill="none" /><use
              class="arriving"
              href="#${s[m]}"
          /></g>`)}
    </g>
    <g>${f(l`<${Vh} />`)}</g>
    <g>${c(u=>l`<${Su} ...${{board:e,game:t,hex:u}} named />`)}</g>
    <g>
      ${Object.keys(t.items).filter(u=>!(u in t.floes)).map(u=>l`<g key=${u} transform=${X(D(e,u))}
              ><${Su} ...${{board:e,game:t,hex:u}} named
            /></g>`)}
    </g>
    <g class="props over" />
  `}function Su({board:e,game:t,hex:n,named:o=!1}){var i;let s=Xc(e,t,n),r=s||n in t.items?_u:Xs;return l`
    <${fe} items=${(i=t.items[n])!=null?i:{}} crowded=${s} on=${o?n:void 0} />
    ${n in t.floes&&l`<g class="beneath"><${r} hex=${e.hexes[n]} /></g>`}
  `}var Xh=()=>l`<g class="firelight"
    ><ellipse cy="-12" rx="39" ry="26" /><ellipse cy="-5" rx="25" ry="15"
  /></g>`,Vh=()=>l`<path class="flame" d="M0 4C-14 4-14-8-8-15q0 5 3 6Q-7-20 2-27q-1 9 6 14C14-6 12 4 0 4z" />
    <path class="flame core" d="M0 3C-7 3-7-4 0-13 2-7 9 1 0 3z" />`;function fe({items:e,crowded:t=!1,alone:n=!1,on:o}){let{bear:s=0}=e,r=["rope","fish"].filter(a=>e[a]),i=t||s>0;return l`
    ${Array.from({length:s},(a,c)=>{let f=Vc(c,s,t);return l`<use
        key=${c}
        class="bear arriving"
        data-piece=${o&&`bear ${o} ${c}`}
        href="#bear"
        transform="${X(f)} scale(${f.size})"
      />`})}
    ${r.map((a,c)=>{let[f,u]=[(c-(r.length-1)/2)*29,n?0:i?23:13];return l`
        <g key=${a} class="arriving" transform="translate(${f} ${u})">
          <use
            href="#${a}"
            x=${e[a]===1?0:-7}
            transform="scale(${i||n?.82:.95})"
          />
          ${e[a]!==1&&l`<text class="count" x="12" dy="0.42em">${e[a]}</text>`}
        </g>
      `})}
  `}var Cu=[1,2,3];function Iu({board:e}){let t=Object.keys(e.hexes).filter(n=>e.hexes[n].currents);return Cu.map(n=>{let s=t.filter(r=>Math.min(Zh(e,r),Cu.length)===n).map(r=>`M${Xt(50,D(e,r))}z`).join("");return l`<path class="lane speed-${n}" d=${s} />`})}function Zh({hexes:e},t){var r;let n=e[t],s=[n,...Object.values(e).filter(({x:i})=>i===n.x)].map(({currents:i={}})=>Object.values(i));return((r=s.find(i=>i.length===1))!=null?r:s[0])[0]}var Bu=[l`<path
    class="hide"
    d="M-7 0q4-8 3-15-14 1-19-14 8 4 14 3 6 0 9 5 3-5 9-5 6 1 14-3Q18-14 4-15q-1 7 4 15z"
  />`,l`<path class="hide walrus" d="M-16 0q0-27 16-27T16 0z" />
    <path class="muzzle" d="M0-14c-11-5-13 9 0 6 13 3 11-11 0-6z" />
    <path class="tusks" d="M-5-7v11M5-7v11" /><path class="eyes" d="M-6-19v.1M6-19v.1M0-14v.1" />`,l`<path class="hide beluga" d="M-22 0q-1-15 13-15Q10-14 23 0z" />
    <path class="eyes" d="M-14-6v.1" /><path class="spout" d="M-7-19q-1-9-8-9M-6-19q1-11 9-10" />`];function Ou({board:e}){let{x:t,y:n,width:o,height:s}=St(e),r=Object.keys(e.hexes).filter(m=>e.hexes[m].currents),i=r.map(m=>D(e,m)),a=Math.max(...i.map(m=>m.y)),c=i.filter(m=>Math.round(2*(a-m.y)/Bt)===1),f=Array.from({length:Math.floor(o/4)},(m,h)=>{let p=n+34+12*Math.sin(h/13)+4*Math.sin(h/4.3);return`M${t+h*4} ${p.toFixed(1)}v${-(14+_t("sky",h)*30).toFixed()}`}),u=i.filter((m,h)=>_t(r[h],9)<.45).map(m=>`M${at([{x:m.x+11,y:m.y+Bt/2}])}q5 4 9-2 5 6 10 0 4 6 9 2`);return l`<g class="offing">
    <linearGradient id="aurora" x2="0" y2="1">
      <stop stop-color="#b48cff" stop-opacity="0" />
      <stop offset="0.55" stop-color="#4be3a4" stop-opacity="0.22" />
      <stop offset="0.8" stop-color="#7dffd0" stop-opacity="0.4" />
      <stop offset="1" stop-color="#7dffd0" stop-opacity="0.08" />
    </linearGradient>
    <path class="wavelets" d=${u.join("")} />
    <path class="aurora" d=${f.join("")} stroke="url(#aurora)" />
    ${c.slice(0,Bu.length).map((m,h,p)=>{let $=c[Math.floor(h*c.length/p.length)];return l`<g transform=${X({x:$.x,y:n+s-12})}>
        <ellipse class="wash" rx="26" ry="5" />${Bu[h]}
      </g>`})}
  </g>`}var Vs=[51,38,17,38];function Du({board:e}){let t=Object.keys(e.hexes),[n,o]=[t[0],t[t.length-1]].map(i=>t.filter(a=>a[0]===i[0])),s=Lu(e,n,1)+Lu(e,o,-1),r=[...n,...o];return l`<g class="shores">
    <path class="shallows" d=${s} />
    <path class="breakers" d=${s} transform="translate(0 4)" />
    <path class="shelf" d=${s} transform="translate(0 6)" />
    <path class="snowfield" d=${s} />
    <path class="snowdrifts" d=${r.map(i=>Jh(e,i)).join("")} />
    <path class="sledge-track" d=${Tu(e,n,1)+Tu(e,o,-1)} />
    ${r.map(i=>l`<g transform=${X(D(e,i))}>${e$(e,i)}</g>`)}
    ${Nu(e,n,1)}${Nu(e,o,-1)}
  </g>`}function Ru({name:e}){let t=(s,r)=>Array.from({length:12},(i,a)=>Ot(go,a*30,s*((a%2?1:.9)-_t(e,a+s)*r))),n=t(45,.1),o=n.slice(3,10).map(({x:s,y:r})=>`M${at([{x:s,y:r-3}])}v9`);return l`<g class="shores">
    <polygon class="breakers" points=${at(n)} transform="translate(0 3) scale(0.9)" />
    <polygon class="crag-side" points=${at(n)} transform="translate(0 5)" />
    <path class="crevices" d=${o.join("")} />
    <polygon class="crag-top" points=${at(n)} transform="translate(0 -4)" />
    <path class="snowcap" d="M${zu(t(44,.28))}z" transform="translate(-2 -9)" />
    <path class="boulders" d="M-33 19l3-9 8-2 5 10zM-16 27l3-6 6 1 2 6zM19-27l4-9 7 2 3 9z" />
  </g>`}function Lu(e,t,n){let[{x:o,y:s},r]=[D(e,t[0]),St(e)],i=Array.from({length:(t.length+4)*Vs.length},(a,c)=>({x:o+n*(Vs[c%Vs.length]+_t(t[0],c)*9-5),y:s+(c/Vs.length-2)*Bt+_t(t[0],-c)*10-5}));return`M${zu(i)}H${n>0?r.x-40:r.x+r.width+40}V${i[0].y}z`}var zu=([e,...t])=>at([e])+t.map((n,o)=>{var r;let s=(r=t[o+1])!=null?r:n;return`Q${at([n,{x:(n.x+s.x)/2,y:(n.y+s.y)/2}])}`}).join("");function Jh(e,t){let{x:n,y:o}=D(e,t),s={x:n-34+_t(t,3)*14,y:o+38+_t(t,4)*6};return`M${at([s])}q13-11 27-4 9 4 20 1-11 8-24 4-11-3-23-1z`}var Tu=(e,t,n)=>t.filter((o,s)=>{var r;return[o,(r=t[s+1])!=null?r:""].every(i=>t$(e,i))}).map(o=>`M${at([D(e,o)])}m0 25q${n*-14} 18 0 36`).join(""),t$=({hexes:e},t)=>{var n;return["camp","station"].includes((n=e[t])==null?void 0:n.kind)};function e$(e,t){let{kind:n}=e.hexes[t];if(n==="cliff"){let[o,s]=[_t(t,1)<.5?-1:1,e.hexes[t].x>0?7:-7];return l`<g
      transform="translate(${s} 2) scale(${o} ${.95+_t(t,2)*.35})"
    >
      <path class="snowdrifts" d="M-36 18-25-12l8 9L9-36l10 17 5-5 12 42z" /><use href="#crag" />
    </g>`}return l`
    <ellipse class="yard ${n}" cy="8" rx="37" ry="29" />
    ${n==="camp"?l`<use href="#tent" y="-10" /><path class="logs" d="M-11 29l22 7M11 29l-22 7" />`:l`<path class="lamplight" d="M3 9h11l13 22H3z" />
            <path class="smoke" d="M12-31q-5-5 1-8t4-8" /><use href="#hut" y="-8" />`}
  `}function Nu(e,t,n){let o=t.flatMap(r=>{let{x:i,y:a}=D(e,r);return[0,1].map(c=>({x:i-n*(56-c*16-_t(r,5+c)*5),y:a+20+c*11+_t(r,7+c)*9}))}),s=r=>o.map(i=>`M${at([i])}${r}`).join("");return l`<path class="spruces" d=${s("l6 11h-3l6 9h-4l6 9h-9v4h-4v-4h-9l6-9h-4l6-9h-3z")} />
    <path class="frosting" d=${s("l4 7-4-1-4 2zm-3 13 4 1-7 4zm-1 9 5 1-10 4z")} />`}var Pu=({board:e})=>l`<rect ...${St(e)} fill="url(#deep)" /><${Iu} board=${e} />`;function Uu({board:e}){let t=Object.entries(e.hexes).flatMap(([n,o])=>r$(o).slice(0,1).flatMap(([s])=>[-29,29].map(r=>s$(e,n,s,r))));return l`<path class="flow" d=${t.join("")} />`}function Fu({board:e}){let t=Object.entries(e.hexes).filter(([,{kind:n}])=>["sea","island"].includes(n));return l`
    <${Ou} board=${e} />
    <${Du} board=${e} />
    ${t.map(([n,o])=>l`<g transform=${X(D(e,n))}>${o.kind==="sea"?n$(o):l`<${Ru} name=${n} />`}</g>`)}
    <${o$} board=${e} />
  `}var n$=e=>l`
  <polygon class="water" points=${Xt(50)} />
  ${e.source&&l`<circle class="source" r="33" />`}
  <${Xs} hex=${e} />
`;function o$({board:e}){let t=St(e),n=Object.keys(e.hexes),[o,s]=[n[0][0],n[n.length-1][0]];return l`
    <g class="labels">
      ${n.map(r=>{let{x:i,y:a}=D(e,r),[c,f]=[r[0],r.slice(1)],u=c===o||c===s,m=u?d(c===o?"board.west":"board.east"):c;return l`
          ${f==="1"&&l`<text class=${u?`country ${c===o?"west":"east"}`:"column"} x=${c===o?t.x+6:c===s?t.x+t.width-6:i} y=${t.y+6} dy="0.8em">${m}</text>`}
          ${u&&l`<text class="row ${c===o?"west":"east"}" x=${c===o?t.x+2:t.x+t.width-2} y=${a} dy="0.35em">${f}</text>`}
        `})}
    </g>
  `}function s$(e,t,n,o){let s=Et(n),r=Ot(D(e,t),s+90,o+_t(t,o)*8-4),i=Ot(r,s,-Bt*(.2+_t(t,o+1)*.4)),a=Ot(r,s+90,7);return`M${at([i])}Q${at([a,Ot(i,s,Bt*.8)])}`}function r$(e){var t;return Object.entries((t=e.currents)!=null?t:{})}var i$={duration:1500,easing:"steps(20)"},[a$,c$]=[14,11.1];function Zs({board:e,game:t,colours:n,figures:o,latest:s,sight:r=St(e),deciding:i=!1,plain:a=!1,children:c}){let f=Wo(r),u=Kt(()=>l`<${Uu} board=${e} />`,[e]),m=Kt(()=>l`<${Pu} board=${e} /><${Fu} board=${e} />`,[e,mt.language]),h=n.map((y,v)=>Pt({colours:n,figures:o},v)),{picture:p,layout:$}=Zc({board:e,game:t,drawings:h,latest:s,deciding:i,plain:a}),A=Kt(()=>l`<${Eu} ...${{board:e,layout:$,drawings:h}} />`,[$,n,o]),g=O(null);return _(()=>{var y;!a&&!ys.matches&&((y=g.current)==null||y.animate({strokeDashoffset:[0,-70]},i$))},[t.turn]),l`
    <svg viewBox=${f} aria-hidden="true">${m}</svg>
    <svg ref=${g} class="sea" viewBox=${f} aria-hidden="true">${u}</svg>
    <svg ref=${p} viewBox=${f} aria-hidden="true">
      <g class="pieces">${A}</g>
      <g class="hints">${c}</g>
    </svg>
  `}var Wu=(e,t)=>t?Math.max(c$*e.width/t/a$,1):1,Wo=({x:e,y:t,width:n,height:o})=>`${e} ${t} ${n} ${o}`;var _n=(e=>(e[e.Border=-1]="Border",e[e.Data=0]="Data",e[e.Function=1]="Function",e[e.Position=2]="Position",e[e.Timing=3]="Timing",e[e.Alignment=4]="Alignment",e))(_n||{}),l$=[0,1],Hu=[1,0],Gu=[2,3],qu=[3,2],u$={L:l$,M:Hu,Q:Gu,H:qu},f$=/^\d*$/,d$=/^[A-Z0-9 $%*+./:-]*$/,Ni="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",Pi=1,Ui=40,ju=3,m$=3,Js=40,p$=10,Qu=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],Ku=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],Di=class{constructor(t,n,o,s){if(this.version=t,this.ecc=n,t<Pi||t>Ui)throw new RangeError("Version value out of range");if(s<-1||s>7)throw new RangeError("Mask value out of range");this.size=t*4+17;let r=Array.from({length:this.size}).fill(!1);for(let a=0;a<this.size;a++)this.modules.push(r.slice()),this.types.push(r.map(()=>0));this.drawFunctionPatterns();let i=this.addEccAndInterleave(o);if(this.drawCodewords(i),s===-1){let a=1e9;for(let c=0;c<8;c++){this.applyMask(c),this.drawFormatBits(c);let f=this.getPenaltyScore();f<a&&(s=c,a=f),this.applyMask(c)}}this.mask=s,this.applyMask(s),this.drawFormatBits(s)}size;mask;modules=[];types=[];getModule(t,n){return t>=0&&t<this.size&&n>=0&&n<this.size&&this.modules[n][t]}drawFunctionPatterns(){for(let o=0;o<this.size;o++)this.setFunctionModule(6,o,o%2===0,_n.Timing),this.setFunctionModule(o,6,o%2===0,_n.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let t=this.getAlignmentPatternPositions(),n=t.length;for(let o=0;o<n;o++)for(let s=0;s<n;s++)o===0&&s===0||o===0&&s===n-1||o===n-1&&s===0||this.drawAlignmentPattern(t[o],t[s]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(t){let n=this.ecc[1]<<3|t,o=n;for(let r=0;r<10;r++)o=o<<1^(o>>>9)*1335;let s=(n<<10|o)^21522;for(let r=0;r<=5;r++)this.setFunctionModule(8,r,Te(s,r));this.setFunctionModule(8,7,Te(s,6)),this.setFunctionModule(8,8,Te(s,7)),this.setFunctionModule(7,8,Te(s,8));for(let r=9;r<15;r++)this.setFunctionModule(14-r,8,Te(s,r));for(let r=0;r<8;r++)this.setFunctionModule(this.size-1-r,8,Te(s,r));for(let r=8;r<15;r++)this.setFunctionModule(8,this.size-15+r,Te(s,r));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let t=this.version;for(let o=0;o<12;o++)t=t<<1^(t>>>11)*7973;let n=this.version<<12|t;for(let o=0;o<18;o++){let s=Te(n,o),r=this.size-11+o%3,i=Math.floor(o/3);this.setFunctionModule(r,i,s),this.setFunctionModule(i,r,s)}}drawFinderPattern(t,n){for(let o=-4;o<=4;o++)for(let s=-4;s<=4;s++){let r=Math.max(Math.abs(s),Math.abs(o)),i=t+s,a=n+o;i>=0&&i<this.size&&a>=0&&a<this.size&&this.setFunctionModule(i,a,r!==2&&r!==4,_n.Position)}}drawAlignmentPattern(t,n){for(let o=-2;o<=2;o++)for(let s=-2;s<=2;s++)this.setFunctionModule(t+s,n+o,Math.max(Math.abs(s),Math.abs(o))!==1,_n.Alignment)}setFunctionModule(t,n,o,s=_n.Function){this.modules[n][t]=o,this.types[n][t]=s}addEccAndInterleave(t){let n=this.version,o=this.ecc;if(t.length!==tr(n,o))throw new RangeError("Invalid argument");let s=Ku[o[0]][n],r=Qu[o[0]][n],i=Math.floor(Ri(n)/8),a=s-i%s,c=Math.floor(i/s),f=[],u=_$(r);for(let h=0,p=0;h<s;h++){let $=t.slice(p,p+c-r+(h<a?0:1));p+=$.length;let A=b$($,u);h<a&&$.push(0),f.push($.concat(A))}let m=[];for(let h=0;h<f[0].length;h++)f.forEach((p,$)=>{(h!==c-r||$>=a)&&m.push(p[h])});return m}drawCodewords(t){if(t.length!==Math.floor(Ri(this.version)/8))throw new RangeError("Invalid argument");let n=0;for(let o=this.size-1;o>=1;o-=2){o===6&&(o=5);for(let s=0;s<this.size;s++)for(let r=0;r<2;r++){let i=o-r,c=(o+1&2)===0?this.size-1-s:s;!this.types[c][i]&&n<t.length*8&&(this.modules[c][i]=Te(t[n>>>3],7-(n&7)),n++)}}}applyMask(t){if(t<0||t>7)throw new RangeError("Mask value out of range");for(let n=0;n<this.size;n++)for(let o=0;o<this.size;o++){let s;switch(t){case 0:s=(o+n)%2===0;break;case 1:s=n%2===0;break;case 2:s=o%3===0;break;case 3:s=(o+n)%3===0;break;case 4:s=(Math.floor(o/3)+Math.floor(n/2))%2===0;break;case 5:s=o*n%2+o*n%3===0;break;case 6:s=(o*n%2+o*n%3)%2===0;break;case 7:s=((o+n)%2+o*n%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[n][o]&&s&&(this.modules[n][o]=!this.modules[n][o])}}getPenaltyScore(){let t=0;for(let r=0;r<this.size;r++){let i=!1,a=0,c=[0,0,0,0,0,0,0];for(let f=0;f<this.size;f++)this.modules[r][f]===i?(a++,a===5?t+=ju:a>5&&t++):(this.finderPenaltyAddHistory(a,c),i||(t+=this.finderPenaltyCountPatterns(c)*Js),i=this.modules[r][f],a=1);t+=this.finderPenaltyTerminateAndCount(i,a,c)*Js}for(let r=0;r<this.size;r++){let i=!1,a=0,c=[0,0,0,0,0,0,0];for(let f=0;f<this.size;f++)this.modules[f][r]===i?(a++,a===5?t+=ju:a>5&&t++):(this.finderPenaltyAddHistory(a,c),i||(t+=this.finderPenaltyCountPatterns(c)*Js),i=this.modules[f][r],a=1);t+=this.finderPenaltyTerminateAndCount(i,a,c)*Js}for(let r=0;r<this.size-1;r++)for(let i=0;i<this.size-1;i++){let a=this.modules[r][i];a===this.modules[r][i+1]&&a===this.modules[r+1][i]&&a===this.modules[r+1][i+1]&&(t+=m$)}let n=0;for(let r of this.modules)n=r.reduce((i,a)=>i+(a?1:0),n);let o=this.size*this.size,s=Math.ceil(Math.abs(n*20-o*10)/o)-1;return t+=s*p$,t}getAlignmentPatternPositions(){if(this.version===1)return[];{let t=Math.floor(this.version/7)+2,n=this.version===32?26:Math.ceil((this.version*4+4)/(t*2-2))*2,o=[6];for(let s=this.size-7;o.length<t;s-=n)o.splice(1,0,s);return o}}finderPenaltyCountPatterns(t){let n=t[1],o=n>0&&t[2]===n&&t[3]===n*3&&t[4]===n&&t[5]===n;return(o&&t[0]>=n*4&&t[6]>=n?1:0)+(o&&t[6]>=n*4&&t[0]>=n?1:0)}finderPenaltyTerminateAndCount(t,n,o){return t&&(this.finderPenaltyAddHistory(n,o),n=0),n+=this.size,this.finderPenaltyAddHistory(n,o),this.finderPenaltyCountPatterns(o)}finderPenaltyAddHistory(t,n){n[0]===0&&(t+=this.size),n.pop(),n.unshift(t)}};function Ne(e,t,n){if(t<0||t>31||e>>>t)throw new RangeError("Value out of range");for(let o=t-1;o>=0;o--)n.push(e>>>o&1)}function Te(e,t){return(e>>>t&1)!==0}var jo=class{constructor(t,n,o){if(this.mode=t,this.numChars=n,this.bitData=o,n<0)throw new RangeError("Invalid argument");this.bitData=o.slice()}getData(){return this.bitData.slice()}},h$=[1,10,12,14],$$=[2,9,11,13],A$=[4,8,16,16];function Yu(e,t){return e[Math.floor((t+7)/17)+1]}function Xu(e){let t=[];for(let n of e)Ne(n,8,t);return new jo(A$,e.length,t)}function g$(e){if(!Vu(e))throw new RangeError("String contains non-numeric characters");let t=[];for(let n=0;n<e.length;){let o=Math.min(e.length-n,3);Ne(Number.parseInt(e.substring(n,n+o),10),o*3+1,t),n+=o}return new jo(h$,e.length,t)}function y$(e){if(!Zu(e))throw new RangeError("String contains unencodable characters in alphanumeric mode");let t=[],n;for(n=0;n+2<=e.length;n+=2){let o=Ni.indexOf(e.charAt(n))*45;o+=Ni.indexOf(e.charAt(n+1)),Ne(o,11,t)}return n<e.length&&Ne(Ni.indexOf(e.charAt(n)),6,t),new jo($$,e.length,t)}function w$(e){return e===""?[]:Vu(e)?[g$(e)]:Zu(e)?[y$(e)]:[Xu(x$(e))]}function Vu(e){return f$.test(e)}function Zu(e){return d$.test(e)}function v$(e,t){let n=0;for(let o of e){let s=Yu(o.mode,t);if(o.numChars>=1<<s)return Number.POSITIVE_INFINITY;n+=4+s+o.bitData.length}return n}function x$(e){e=encodeURI(e);let t=[];for(let n=0;n<e.length;n++)e.charAt(n)!=="%"?t.push(e.charCodeAt(n)):(t.push(Number.parseInt(e.substring(n+1,n+3),16)),n+=2);return t}function Ri(e){if(e<Pi||e>Ui)throw new RangeError("Version number out of range");let t=(16*e+128)*e+64;if(e>=2){let n=Math.floor(e/7)+2;t-=(25*n-10)*n-55,e>=7&&(t-=36)}return t}function tr(e,t){return Math.floor(Ri(e)/8)-Qu[t[0]][e]*Ku[t[0]][e]}function _$(e){if(e<1||e>255)throw new RangeError("Degree out of range");let t=[];for(let o=0;o<e-1;o++)t.push(0);t.push(1);let n=1;for(let o=0;o<e;o++){for(let s=0;s<t.length;s++)t[s]=zi(t[s],n),s+1<t.length&&(t[s]^=t[s+1]);n=zi(n,2)}return t}function b$(e,t){let n=t.map(o=>0);for(let o of e){let s=o^n.shift();n.push(0),t.forEach((r,i)=>n[i]^=zi(r,s))}return n}function zi(e,t){if(e>>>8||t>>>8)throw new RangeError("Byte out of range");let n=0;for(let o=7;o>=0;o--)n=n<<1^(n>>>7)*285,n^=(t>>>o&1)*e;return n}function k$(e,t,n=1,o=40,s=-1,r=!0){if(!(Pi<=n&&n<=o&&o<=Ui)||s<-1||s>7)throw new RangeError("Invalid value");let i,a;for(i=n;;i++){let m=tr(i,t)*8,h=v$(e,i);if(h<=m){a=h;break}if(i>=o)throw new RangeError("Data too long")}for(let m of[Hu,Gu,qu])r&&a<=tr(i,m)*8&&(t=m);let c=[];for(let m of e){Ne(m.mode[0],4,c),Ne(m.numChars,Yu(m.mode,i),c);for(let h of m.getData())c.push(h)}let f=tr(i,t)*8;Ne(0,Math.min(4,f-c.length),c),Ne(0,(8-c.length%8)%8,c);for(let m=236;c.length<f;m^=253)Ne(m,8,c);let u=Array.from({length:Math.ceil(c.length/8)},()=>0);return c.forEach((m,h)=>u[h>>>3]|=m<<7-(h&7)),new Di(i,t,u,s)}function Ju(e,t){var m;let{ecc:n="L",boostEcc:o=!1,minVersion:s=1,maxVersion:r=40,maskPattern:i=-1,border:a=1}=t||{},c=typeof e=="string"?w$(e):Array.isArray(e)?[Xu(e)]:void 0;if(!c)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof e}`);let f=k$(c,u$[n],s,r,i,o),u=M$({version:f.version,maskPattern:f.mask,size:f.size,data:f.modules,types:f.types},a);return t!=null&&t.invert&&(u.data=u.data.map(h=>h.map(p=>!p))),(m=t==null?void 0:t.onEncoded)==null||m.call(t,u),u}function M$(e,t=1){if(!t)return e;let{size:n}=e,o=n+t*2;e.size=o,e.data.forEach(r=>{for(let i=0;i<t;i++)r.unshift(!1),r.push(!1)});for(let r=0;r<t;r++)e.data.unshift(Array.from({length:o},i=>!1)),e.data.push(Array.from({length:o},i=>!1));let s=_n.Border;e.types.forEach(r=>{for(let i=0;i<t;i++)r.unshift(s),r.push(s)});for(let r=0;r<t;r++)e.types.unshift(Array.from({length:o},i=>s)),e.types.push(Array.from({length:o},i=>s));return e}var Fi=e=>/^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(e).hostname),Wi=()=>l`<p>${d("reach.alone")}</p>`;function bn({label:e,link:t}){return l`<div class="invitation">
    <${Fi(t)?Wi:Hi} link=${t} /><${ji} ...${{label:e,link:t}} />
  </div>`}function ji({label:e,link:t}){let n=O(null),[o,s]=w(!1);function r(){var i;(i=n.current)==null||i.select(),s(document.execCommand("copy"))}return l`
    <div class="with-button">
      <label class="field">${e}<input ref=${n} readonly value=${t} /></label>
      <button onClick=${r}>${d(o?"common.copied":"common.copy")}</button>
    </div>
  `}function Hi({link:e}){let{size:t,data:n}=Kt(()=>Ju(e,{ecc:"M",border:3}),[e]),o=n.flatMap((s,r)=>s.map((i,a)=>i?`M${a} ${r}h1v1h-1z`:""));return l`
    <svg class="qr" viewBox="0 0 ${t} ${t}" role="img" aria-label=${d("common.qr")}>
      <rect width=${t} height=${t} rx="1.5" />
      <path d=${o.join("")} />
    </svg>
  `}var S$=45e3,E$=3e3,tf=e=>e.replace(/^http:\/\/|\/$/g,""),ef=()=>I("host")||void 0;function nf({server:e}){if(!(e!=null&&e.named_url))return null;let t=d("reach.or",{address:tf(e.named_url)});return l`<span class="quiet lasting-address">${t}</span>`}function of({client:e}){let t=rf(e,S$),[n,o]=w(!1);if(!t||t.reached&&!n)return null;let s=t.listens_here_only?["alone"]:["same_wifi",`firewall.${t.system}`,"apart"];return l`
    <div class="nobody-yet">
      <p role="status">${d(t.reached?"reach.reached":"reach.nobody")}</p>
      <button onClick=${()=>o(!0)}>${d("reach.why")}</button>
    </div>
    ${n&&l`<${rt} title=${d("reach.title")} onClose=${()=>o(!1)}>
        ${t.reached&&l`<p class="reached">${d("reach.reached")}</p>`}
        <ol class="causes">
          ${s.map(r=>l`<li>${d(`reach.${r}`,{port:t.port})}</li>`)}
        </ol>
        <${sf} ...${{client:e,report:t}} />
      <//>`}
  `}function o_({client:e}){let t=rf(e,0);return t&&l`<${sf} ...${{client:e,report:t}} />`}function sf({client:e,report:{networks:t}}){var n;return t.length<2?null:l`<div class="networks">
    <${ht}
      legend=${d("reach.networks")}
      options=${t.map(({url:o,adapter:s})=>[o,l`<b>${tf(o)}</b> <bdi>${s}</bdi>`])}
      value=${(n=e.state.server)==null?void 0:n.url}
      onPick=${o=>e.tell({type:"share_address",url:o,token:ef()})}
    />
  </div>`}function rf(e,t){let[n,o]=w(null);return _(()=>{let[s,r]=[setTimeout(i,t),!0];async function i(){var f;let a=ef();if(!a&&!((f=e.state.server)!=null&&f.local))return;let c=await e.query({type:"check_reach",token:a});!r||c.type!=="reachability"||(o(c),s=setTimeout(i,E$))}return()=>(r=!1,clearTimeout(s))},[e]),n}var Ho=(e,t={year:"numeric",month:"short",day:"numeric"})=>new Date(e).toLocaleString(mt.language,t),C$=({name:e,level:t})=>t?d("club.bot",{level:W("level",t)}):e,d_=({player:e})=>l`<a class="player-link" href="?player=${e.number}" onClick=${et}
    ><${$t} name=${C$(e)}
  /></a>`,af=({player:{rating:e,provisional:t}})=>l`<span class="rating"
    >${e}${t&&l`<span role="img" aria-label=${d("club.provisional")} title=${d("club.provisional")}>?</span>`}</span
  >`;function m_({games:e,more:t,before:n}){return e.length===0?l`<p class="quiet">${d("club.no_games")}</p>`:l`
    <ul class="games">
      ${e.map(o=>l`<li key=${o.code}>${n==null?void 0:n(o)}<${I$} game=${o} /></li>`)}
    </ul>
    ${t&&l`<button class="plain" onClick=${t}>${d("lobby.more")}</button>`}
  `}function I$({game:{code:e,time:t,board:n,kind:o,seats:s,result:r,event:i,event_name:a}}){let c=Ho(t,{year:"numeric",month:"short",day:"numeric",hour:"numeric",minute:"2-digit"}),f=s.some(({rating:$})=>$!==void 0),u=(r==null?void 0:r.reason)==="agreed"&&s.filter(({place:$})=>$===1).length>1,m=(r==null?void 0:r.reason)!=="closed"&&!(u&&s.every(({place:$})=>$===1)),h=[u?d("club.drawn"):(r==null?void 0:r.reason)==="closed"&&d("club.closed"),W("board.name",n),o==="people"?f&&d("club.rated"):W("club.kind",o)],p=[...s].sort(($,A)=>{var g,y;return((g=$.place)!=null?g:9)-((y=A.place)!=null?y:9)});return l`
    <a href=${Z(e)} onClick=${et}>
      <span class="names">
        ${p.map($=>l`<span class=${U({winner:m&&$.place===1})}
              ><${pt}
                name=${Be($)}
              />${m&&$.place&&l`<small>${d(`place.${$.place}`)}</small> `}<bdi
                >${S($)}</bdi
              ></span
            >`)}
      </span>
      <small class="quiet"
        ><time datetime=${t}>${c}</time
        >${[...h,e].map($=>$&&` · ${$}`)}</small
      >
    </a>
    ${i&&l`<a class="at-event" href=${Mt(i)} onClick=${et}>${d("club.at_event")} <bdi>${a}</bdi></a>`}
  `}function er({client:e}){let[t,n]=w(!1),{me:o}=e.identity;return _(()=>{o&&e.identity.refresh()},[]),o?l`
    <button type="button" class="me" aria-haspopup="dialog" onClick=${()=>n(!0)}>
      <span class="quiet">${d("who.you")}</span> <bdi>${o.name}</bdi>
    </button>
    ${t&&l`<${Gi} client=${e} close=${()=>n(!1)} />`}
  `:null}function Gi({client:e,close:t,newcomer:n=!1,onChosen:o}){let[s,r]=w(n),{me:i,state:a}=e.identity,c=[...a.players].sort((u,m)=>u.number-m.number),f=u=>(t(),Ft(e,u).then(m=>m&&(o==null?void 0:o())));return l`
    <${rt} title=${d("who.title")} onClose=${t}>
      <div class="who">
        ${c.map(u=>l`<button
              type="button"
              key=${u.number}
              aria-pressed=${u===i}
              onClick=${()=>f(u.name)}
            >
              <${B$} player=${u} />
            </button>`)}
        ${s?l`<${ie} focused name="" action=${d("who.play")} onName=${f} />`:l`<button type="button" onClick=${()=>r(!0)}>${d("who.else")}</button>`}
      </div>
      ${i&&l`<a class="player-link" href="?player=${i.number}" onClick=${et}>${d("who.page",{name:i.name})}</a>`}
    <//>
  `}var B$=({player:e})=>l`<${$t} name=${e.name} />
    ${e.games>0&&l`<${af} player=${e} />`}`;var cf=e=>{var t,n;return`length.${(n=(t=e.identity.me)==null?void 0:t.number)!=null?n:"guest"}`},lf=e=>I(cf(e));async function qi(e,{view:t,role:n},o){var i,a,c;let s=await((i=e.may("set_options"))==null?void 0:i({options:o})),r=(a=t.lengths)==null?void 0:a.find(({board:f})=>f===o.board);return s&&o.board&&n.owner&&j(cf(e),(c=r==null?void 0:r.board)!=null?c:""),s}function uf({client:e,table:t}){let{lengths:n=[],options:o}=t.view;return n.length>0&&l`<${ht}
      legend=${d("length.legend")}
      options=${n.map(({name:s,board:r,minutes:i})=>[r,l`<b>${W("length",s)}</b>
          <small>${d("length.minutes",{minutes:i})}</small>`,!e.may("set_options")])}
      value=${o.board}
      onPick=${s=>qi(e,t,{board:s})}
    />`}var O$=Xt(46),L$={floes:{1:[],2:["SW"],3:["N","NE"]}},T$=(e,t)=>X({x:58+e*50*1.5,y:66+t*Bt}),nr=e=>l`<${Ct} board=${L$} id=${e} degrees=${0} />`,Ke=(e,t,n,o)=>l`<use href="#${e}" transform="translate(${t} ${n}) scale(${o})" />`,or=(e,t,n,o)=>l`
  <g class="pointer">
    <path d=${e} />
    <path d="M16-13 0 0l16 13" transform="translate(${t} ${n}) rotate(${o})" />
  </g>
`,ff=(e,t,n)=>l`
  <g class="toll" transform="translate(${t} ${n})">
    <rect x="-42" y="-25" width="84" height="50" rx="25" /><path d="M-30 0h13" />
    ${Ke(e,11,0,1.5)}
  </g>
`,N$={goal:()=>l`
    <path class="shore" d="M0 0h104l18 37-18 37 18 36-18 37 18 37-18 36H0z" />
    <path class="shore" d="M340 0h-58l-18 37 18 37-18 36 18 37-18 37 18 36h58z" />
    ${[44,114,184].map(e=>Ke("tent",36,e,1.2))} ${Ke("hut",308,112,1.1)}
    ${Ke("explorer-0",80,44,1.25)} ${Ke("explorer-0",80,184,1.25)}
    <g transform="translate(216 114) scale(0.9)">${nr(1)}${Ke("explorer-0",0,0,1.45)}</g>
    ${or("M166 114H84",82,114,0)}
  `,floe:()=>l`
    <polygon class="berth" points=${O$} transform="translate(104 62)" />
    <g transform="translate(104 62)"
      ><path class="chevrons" d="M-15 2 0-12 15 2M-15 20 0 6l15 14"
    /></g>
    <g transform="translate(104 160)">
      <g class="drifting">${nr(1)}${Ke("explorer-0",0,0,1.4)}</g>
    </g>
    ${or("M32 160V66",32,62,90)}
    <g transform="translate(244 122)"><g class="rotating">${nr(3)}</g></g>
    ${or("M206 60A73 73 0 0 1 304 80",307,84,235)}
  `,explorer:()=>l`
    ${[[0,.5,1],[2,.5,1],[3,0,2]].map(([e,t,n])=>l`<g transform=${T$(e,t+.05)}>${nr(n)}</g>`)}
    ${or("M262 84 208 114Q133 60 62 112",58,115,-35)} ${Ke("explorer-0",286,66,1.4)}
    ${ff("rope",272,168)} ${ff("fish",133,44)}
  `};function df(){return l`
    <ol class="primer" aria-label=${d("primer.title")}>
      ${Object.entries(N$).map(([e,t])=>l`
          <li>
            <svg viewBox="0 0 340 220" aria-hidden="true">
              <rect width="340" height="220" fill="url(#deep)" />
              ${t()}
            </svg>
            <p>
              <strong>${d(`primer.${e}`)}</strong> <span>${d(`primer.${e}.text`)}</span>
            </p>
          </li>
        `)}
    </ol>
  `}function mf({head_start:e=0,head_start_offer:t}){if(t!==void 0)return t>e?e?"more":"give":t?"less":"take"}var pf=e=>["give","more","less","take"].flatMap(t=>{let n=e.filter(o=>mf(o)===t).map(S);return n.length>0?d(`even.${t}`,{name:it(n)}):[]}).join(" "),hf=(e,t,n)=>l`<div class="offer even" key=${e}>
    <span>${e}</span><button onClick=${n}>${d(t)}</button>
  </div>`;function $f({client:e,table:{view:t}}){let[n,o]=w(!1);_(()=>{n&&t.rematch&&ne(Z(t.rematch))},[n,t.rematch]);let[s,r]=[e.may("rematch"),pf(t.seats)];return!s||!r||t.rematch?null:hf(r,"even.rematch",async()=>o(await s({even:!0})))}function Af({client:e,table:{view:t}}){let n=t.seats.filter((s,r)=>mf(s)&&e.may("head_start",r));function o(){var s;for(let r of n)(s=e.may("head_start",t.seats.indexOf(r)))==null||s({head_start:r.head_start_offer})}return n.length>0&&hf(pf(n),"common.yes",o)}var ut=(e,t,n)=>t&&l`<button key=${e} onClick=${()=>t(n)}>${d(e)}</button>`,Ht=(e,t)=>t&&l`<${Le}
    key=${e}
    label=${d(e)}
    question=${d(`${e}.sure`)}
    onConfirm=${()=>t()}
  />`;var D$=24;function gf({client:e,among:t}){let[n,o]=w(!1),s=()=>o(!1);return l`
    <button class="plain" onClick=${()=>o(!0)}>
      ${d(t?"return.seat":"return.before")}
    </button>
    ${n&&l`<${rt} title=${d("return.pick")} onClose=${s}><${R$} ...${{client:e,among:t,close:s}} /><//>`}
  `}function R$({client:e,among:t,close:n}){let[o,s]=w(""),r=se(e,{type:"list_players"}),i=((r==null?void 0:r.type)==="players"?r.players:[]).filter(({level:c,number:f})=>{var u;return!c&&((u=t==null?void 0:t.includes(f))!=null?u:!0)}).map(({name:c})=>c).filter(c=>c.toLowerCase().includes(o.trim().toLowerCase())).sort((c,f)=>c.localeCompare(f)),a=c=>()=>(n(),Ft(e,c));return l`
    ${!t&&l`<${$n} name=${o} onName=${s} />`}
    <div class="actions">
      ${i.slice(0,D$).map(c=>l`<button key=${c} onClick=${a(c)}><bdi>${c}</bdi></button>`)}
    </div>
    <p class="quiet" role="status">${r&&i.length===0&&d("return.nobody")}</p>
  `}function sr(e){return[z$,P$,U$,F$,W$,j$,G$,H$].map(t=>t(e))}var Ye=(e,...t)=>l`<div class="offer"><span>${e}</span>${t}</div>`;function z$({client:e,table:{view:t,role:n}}){let o=t.seats.filter(i=>i.offers_draw);if(o.length===0)return null;let s=n.seats.some(i=>t.seats[i].offers_draw),r=e.may("offer_draw");return Ye(d(o.length>1?"offer.draw.agreed":"offer.draw",{names:it(o.map(S))}),!s&&Ht("offer.accept",r),ut(s?"offer.withdraw":"offer.decline",r,{agree:!1}))}function P$({client:e,table:{view:t}}){var o;let n=ut("menu.resume",e.may("pause"),{paused:!1});return((o=t.clocks)==null?void 0:o.paused)&&Ye(d("offer.paused"),n)}function U$({client:e,table:{view:t}}){var r,i,a;let n=(a=(i=(r=t.game)==null?void 0:r.decision)==null?void 0:i.seat)!=null?a:-1,o=e.may("lend",n);if(!o)return null;let s=t.clocks&&t.seats[n].awaited?"offer.awaited":"offer.away";return Ye(d(s,{name:S(t.seats[n])}),ut("menu.lend",o))}function F$({client:e,table:{view:t}}){return t.seats.map((n,o)=>{let[s,r]=[e.may("admit",o),e.may("withdraw",o)];if(r)return Ye(d("notice.asking"),ut("offer.withdraw",r));let i=d("offer.asked",{name:n.asked_by,bot:S(n)}),a=[Ht("offer.admit",s),ut("offer.decline",s,{agree:!1})];return s&&Ye(i,a)})}function W$({table:{role:e}}){return e.notice&&e.notice!=="asking"&&Ye(W("notice",e.notice))}function j$({table:{view:e,steps:t}}){return e.votes&&t.filter(({kind:o})=>o==="end").length<e.seats.length&&Ye(Ii(e))}function H$({client:e,table:{view:t,role:n},watching:o}){let s=t.seats.flatMap(({player:i})=>i!=null?i:[]);return!(o||e.identity.me||n.seats.length>0||t.result)&&t.game&&s.length>0&&l`<${gf} key="back" ...${{client:e,among:s}} />`}function G$({client:e,table:{view:t,role:n},watching:o}){let s=t.seats.findIndex(({level:i},a)=>{var c;return i&&((c=e.may("join",a))!=null?c:e.may("ask",a))}),r=t.seats.some(({kind:i})=>i==="empty");return o||n.seats.length>0||n.notice==="asking"||r||s<0?null:Ye(d("offer.bot_seat",{name:S(t.seats[s])}),l`<${Qi} ...${{client:e,seat:s}} />`)}function Qi({client:e,seat:t}){var u;let[n,o]=w(!1),s=e.may("join",t),[r,i]=s?[s,"menu.take_seat"]:[e.may("ask",t),"menu.ask_seat"],a=!!((u=e.state.table)!=null&&u.role.seats.length);async function c(m){let h=await qe(e,m);h&&(r==null||r(h))}let f=()=>e.identity.me&&!a?c(""):o(!0);return!r||!n?ut(i,r&&f):l`<${ie} name=${a?"":zt()} action=${d(i)} onName=${c} />`}var q$=Xt(48);function Ki(e,t){let[n,o]=w(()=>new Map);return _(()=>{var s,r;for(let i of(r=(s=t.offers.find(({name:a})=>a==="board"))==null?void 0:s.values)!=null?r:[])e.query({type:"show_board",board:i}).then(a=>{a.type==="board"&&o(c=>new Map(c).set(i,a))})},[t]),n}function yf({title:e,board:t}){return l`
    <span class="board-choice">
      <svg viewBox=${t&&Wo(St(t))} aria-hidden="true">
        ${t&&Q$(t)}
      </svg>
      <bdi>${W("board.name",e)}</bdi>${" "}
      <small>${t&&d("board.size",K$(t))}</small>
    </span>
  `}function Q$(e){return Object.entries(e.hexes).map(([t,{kind:n,currents:o={}}])=>{let s=Object.keys(o);return l`
      <g class="small-${n}" transform=${X(D(e,t))}>
        <polygon points=${q$} />
        ${s.length>1&&s.map(r=>l`<path d="M0 0v-34" transform="rotate(${Et(r)})" />`)}
      </g>
    `})}function K$(e){let t=Object.values(e.hexes).map(({x:o})=>o),n=new Set(t).size;return{columns:n,rows:t.length/n}}var Y$=[2,3,4];function wf(e,t,n){var $,A;let[[o,s],[r,i]]=[w({}),w(n.seats)],a=t.offers.filter(({name:g})=>g!==n.without),c=Yi(a,o),f=Ki(e,t),u=(A=($=f.get(`${c.board}`))==null?void 0:$.most_seats)!=null?A:1/0,m=Math.min(r,u),h=g=>l`<${ht}
      legend=${g}
      options=${Y$.filter(y=>y<=u).map(y=>[y,y])}
      value=${m}
      onPick=${i}
    />`,p=xf(a,f,c,g=>s({...o,...g}));return{seats:m,chosen:c,askSeats:h,questions:p}}function vf({client:e,server:t,options:n,change:o}){var f;let[s,[r,i]]=[Ki(e,t),w("")],a=((f=s.get(r))==null?void 0:f.board.name)===n.board?r:n.board;async function c(u){await o(u)&&u.board&&i(`${u.board}`)}return xf(t.offers,s,{...n,board:a},c)}function xf(e,t,n,o){let s=(r,i)=>{var a;return r==="board"?l`<${yf} title=${i} board=${(a=t.get(`${i}`))==null?void 0:a.board} />`:no(r,i)};return e.map(({name:r,values:i})=>l`<${ht}
        legend=${W("new",r)}
        options=${i.map(a=>[a,s(r,a)])}
        value=${i.find(a=>rr(a,n[r]))}
        onPick=${a=>o({[r]:a})}
      />`)}var rr=(e,t)=>JSON.stringify(e!=null?e:null)===JSON.stringify(t!=null?t:null);function Yi(e,t){return Object.fromEntries(e.map(({name:n,values:o})=>{let s=o.find(r=>n in t&&rr(r,t[n]));return[n,s===void 0?o[0]:s]}))}function no(e,t){return e==="board"?W("board.name",`${t}`):!t||typeof t!="object"?W(`new.${e}`,`${t!=null?t:"none"}`):`${t.seconds/60}`}function ir({seat:{head_start:e,guide:t}}){let n=(o,s)=>l`<span role="img" aria-label=${o} title=${o}>${s}</span>`;return!!(e||t)&&l`<span class="aids">
      ${e&&n(d("seat.has_head_start",{count:e}),`+${e}`)}
      ${t&&n(d("seat.has_guide"),X$())}
    </span>`}var X$=()=>l`<svg viewBox="-10 -10 20 20">
    <path d="M6.5-6.5 2.6 2.6-2.6-2.6z" fill="#c92f14" />
    <path d="M-6.5 6.5 2.6 2.6-2.6-2.6z" fill="currentColor" />
  </svg>`;var V$=[0,1,2];function _f({table:e,game:t,now:n}){let{board:o,view:s}=e;return l`
    <ul class=${U({players:!0,many:s.seats.length>2})}>
      ${t.rucksacks.map((r,i)=>{var u,m,h;let a=kf(r),c=i===((h=(u=t.decision)==null?void 0:u.seat)!=null?h:(m=s.result)==null?void 0:m.winner),f=e.role.seats.includes(i);return l`
          <li class=${U({[`colour-${s.colours[i]}`]:!0,active:c,own:f})}>
            <${nt} of=${s} seat=${i} />
            <span class="seat-line">
              <${kn} table=${e} seat=${i} />
              <${ir} seat=${s.seats[i]} />
              ${s.clocks&&!s.seats[i].level&&!s.seats[i].out&&l`<${Qs} clocks=${s.clocks} ...${{seat:i,now:n}} />`}
            </span>
            <${Z$} board=${o} team=${t.explorers[i]} />
            <span class="rucksack" title=${d("players.rucksack")}>
              ${Array.from({length:o.rucksack_size},(p,$)=>l`<span>${a[$]&&bf(a[$])}</span>`)}
            </span>
          </li>
        `})}
    </ul>
  `}function Z$({board:e,team:t}){let n=t.filter(s=>e.hexes[s].kind==="camp").length,o=d("players.home",{count:n});return l`<span class="home" role="img" aria-label=${o} title=${o}>
    ${V$.map(s=>l`<svg class=${s<n?"reached":""} viewBox="-26 -33 52 52"><use href="#tent" /></svg>`)}
  </span>`}function kn({table:{view:e,role:t},seat:n}){var u;let{kind:o,out:s,lent:r,wins:i=0}=e.seats[n],a=e.status!=="finished"&&!e.online.includes(n),c={lent:r,you:t.seats.includes(n),away:a,bot:o==="bot"},f=s!=null?s:(u=Object.entries(c).find(([,m])=>m))==null?void 0:u[0];return l`
    <span class="name">
      <${$t} name=${S(e.seats[n])} />
      ${e.previous&&l`<small class="score" title=${d("players.wins",{count:i})}>${i}</small>`}
      ${f&&l`<small class=${f}>${d(`players.${f}`)}</small>`}
    </span>
  `}function ar({board:e,game:t}){let{rope:n=0,fish:o=0,bear:s=0}=t.supply,r=Object.keys(e.cards).length-t.discards.length;return l`
    <ul class="stock">
      ${Object.entries({floe:t.bag,card:r,rope:n,fish:o,bear:s}).map(([i,a])=>l`<li>
            <span><${pt} name=${i} />${a}</span
            ><small>${d(`stock.${i}`,{count:a})}</small>
          </li>`)}
    </ul>
  `}var Xi=({counts:e})=>kf(e).map(bf),bf=e=>l`<${pt} name=${e} label=${d(`item.${e}`)} />`;function kf(e){return Object.entries(e).flatMap(([t,n])=>Array(n).fill(t)).sort().reverse()}function cr({client:e,table:{view:t},seat:n}){let[o,s]=w(!1),r=e.may("rename",n);async function i(a){let c=await qe(e,a);c&&await(r==null?void 0:r(c))&&s(!1)}return r?o?l`<${ie}
    name=${t.seats[n].name}
    action=${d("common.save")}
    onName=${i}
  />`:ut("menu.rename",()=>s(!0)):null}function Mf(e){let{client:t,table:n,server:o}=e,{view:s}=n,r=s.seats.findIndex(({kind:u})=>u==="empty"),[i,[a,c]]=[t.may("add_bot",r),w(!1)];async function f(u){c(!0);let m=await qi(t,n,u);return c(!1),m}return l`<div class="arrangements stack" aria-busy=${a}>
    <ul class="seats">
      ${s.seats.map(({name:u},m)=>u&&l`<${J$} key=${u} ...${e} seat=${m} />`)}
    </ul>
    ${i&&l`<${tA} levels=${o.levels} onAdd=${i} />`}
    <h3>${d("seating.options")}</h3>
    ${t.may("set_options")?l`<${vf} ...${{client:t,server:o,change:f}} options=${s.options} />`:l`<p>${eA(s.options).join(" ")}</p>`}
    <p class="quiet">${js(s)}</p>
  </div>`}function J$({client:e,table:t,seat:n}){var f;let{view:o,role:s}=t,[r,i]=[e.may("vacate",n),s.seats.includes(n)],a=((f=o.origin)==null?void 0:f.seats[n].name)&&S(o.origin.seats[n]),c=o.seats[n].kind==="person"&&!i;return l`
    <li>
      <${nt} of=${o} seat=${n} /><${kn} table=${t} seat=${n} />
      <span class="actions">
        <${cr} ...${{client:e,table:t,seat:n}} />
        ${c?Ht("menu.remove",r):ut(i?"seating.leave":"menu.remove",r)}
      </span>
      ${a&&l`<small class="quiet before">${d("seating.before",{name:a})}</small>`}
    </li>
  `}function tA({levels:e,onAdd:t}){let[n,o]=w("normal");return l`
    <div class="with-button">
      <label class="field">
        ${d("new.level")}
        <select
          value=${n}
          onChange=${s=>o(s.currentTarget.value)}
        >
          ${e.map(s=>l`<option value=${s}>${W("level",s)}</option>`)}
        </select>
      </label>
      <button onClick=${()=>t({level:n})}>${d("seating.add_bot")}</button>
    </div>
  `}function Sf({options:e,seats:t,rated:n=[]},{offers:o},s){let{board:r,rules:i,clock:a,hints:c,starter:f,...u}=e,m=Object.entries(u).filter(([h,p])=>o.some($=>$.name===h&&!rr($.values[0],p)));return[s&&no("board",r),i===1&&no("rules",i),a&&d("seating.clock.short",{minutes:Ef(a)}),c&&d("new.hints"),n.length>1&&t.some(({player:h})=>h)&&d("seating.rated"),f==="vote"&&no("starter",f),...m.map(([h,p])=>no(h,p))].filter(Boolean).join(" · ")}var Ef=({seconds:e})=>Math.round(e/6)/10;function eA({rules:e,board:t="",floes:n,quick_start:o,starter:s,clock:r,fair_start:i,hints:a}){var c;return[d("seating.board",{board:W("board.name",t)}),d(`seating.rules.${e}`),d(`seating.floes.${n}`),d(`seating.quick.${o}`),s!=="chosen"&&d(`seating.${s}`),r&&d("seating.clock",{minutes:Ef(r),increment:(c=r.increment)!=null?c:0}),i&&d("seating.fair_start"),a&&d("seating.hints")].filter(Boolean)}var nA=[[176,62,.45],[232,70,.75,"bear"],[128,84,.85,"explorer-2"],[280,108,.95,"explorer-3"],[192,118,1.1,"explorer-1"],[88,128,1.15,"explorer-0"]],oA="M150 100h14M24 128h18M236 142h20M318 138h16M136 150h16M202 84h10M84 68h12M268 62h9";function Cf(){return l`
    <div class="masthead">
      <h1>${d("title")}</h1>
      <p>${d("lobby.tagline")}</p>
      <svg viewBox="0 0 360 160" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
        <linearGradient id="strait" x2="0" y2="1">
          <stop stop-color="#1d6fa5" />
          <stop offset="1" stop-color="#0a3a63" />
        </linearGradient>
        <path d="M-900 50h2160v111H-900z" fill="url(#strait)" />
        <path class="ripples" d=${oA} />
        ${[-150,-96,-44,8,56,322,376,430,490].map((e,t)=>l`<use href="#crag" transform="translate(${e} ${t%2?26:32}) scale(${t%2?1.2:.95})" />`)}
        <path class="bank" d="M-900 54H104l-22 12 6 8-26 10-4 12-58 12-900 30z" />
        <path class="land" d="M-900 49H104l-22 12 6 8-26 10-4 12-58 12-900 30z" />
        <path class="bank" d="M1260 54H284l20 12-6 8 24 12 38 10 900 30z" />
        <path class="land" d="M1260 49H284l20 12-6 8 24 12 38 10 900 30z" />
        ${[[62,52,.5],[16,60,.58],[38,74,.68]].map(([e,t,n])=>l`<use href="#tent" transform="translate(${e} ${t}) scale(${n})" />`)}
        <use href="#hut" transform="translate(334 62) scale(0.75)" />
        ${nA.map(sA)}
      </svg>
    </div>
  `}function sA([e,t,n,o],s){return l`
    <g transform="translate(${e} ${t}) scale(${n})">
      <g class="afloat" style=${{animationDelay:`${-s*1.3}s`}}
        ><${Vi} name=${o}
      /></g>
    </g>
  `}function Vi({name:e}){return l`
    <path class="bank" d="M-34 0v6l17 11h34L34 6V0z" />
    <path class="land" d="M-34 0l17-11h34L34 0 17 11h-34z" />
    ${e&&l`<use href="#${e}" y=${e==="bear"?-14:-18} />`}
  `}function rA({identity:e}){var t;return{token:(t=e.me)==null?void 0:t.token,tables:e.state.players.length>1?[]:nn()}}var If=e=>!!(e.identity.me&&I("rated"));function lr(e){var n,o;let t=se(e,{type:"show_ladder",...rA(e)},e.state.server);return(t==null?void 0:t.type)==="ladder"?{level:t.suggested,board:t.board}:{level:(o=(n=e.state.server)==null?void 0:n.levels[0])!=null?o:"easy"}}var iA=[0,1,2],Bf=(e,t)=>{var n,o;return!!((o=(n=e.may("outfit",t))!=null?n:e.may("head_start",t))!=null?o:e.may("guide",t))};function Of(e){let{client:t,table:n,seat:o}=e,{head_start:s=0,guide:r=!1}=n.view.seats[o],[i,a]=[t.may("head_start",o),t.may("guide",o)];return l`<div class="seat-settings">
    ${t.may("outfit",o)&&l`<${aA} ...${e} />`}
    ${i&&l`<${ht}
        legend=${d("seat.head_start")}
        options=${iA.map(c=>[c,d(`seat.head_start.${c}`)])}
        value=${s}
        onPick=${c=>i({head_start:c})}
      />`}
    ${a&&l`<${ht}
        legend=${d("seat.guide")}
        options=${[!1,!0].map(c=>[c,d(`seat.guide.${c}`)])}
        value=${r}
        onPick=${c=>a({guide:c})}
      />`}
    <${Zi} ...${e} />
    ${i&&l`<small class="quiet">${d("seat.unrated")}</small>`}
  </div>`}function aA({client:e,table:{view:t,role:n},seat:o}){let s=Zn(t,o),r=t.seats.flatMap(({kind:c},f)=>c==="person"&&f!==o?Zn(t,f):[]);async function i(c){var u;let f=n.seats[0]===o&&!t.seats[o].player;await((u=e.may("outfit",o))==null?void 0:u({outfit:c}))&&f&&vc(c)}let a=(c,f)=>l`<div class="wardrobe ${c}s">
      <${ht}
        legend=${d(`seat.${c}`)}
        options=${f.map(u=>[u,l`<${pt}
            name=${Be({...s,[c]:u})}
            label=${d(`${c}.${u}`)}
          />`,r.some(m=>m[c]===u)])}
        value=${s[c]}
        onPick=${u=>i({...s,[c]:u})}
      />
    </div>`;return[a("figure",xi),a("colour",_i)]}function Zi({client:e,table:t,seat:n}){if(!zo(t)||!t.role.seats.includes(n)||t.view.result)return null;let{name:o="",language:s}=t.view.seats[n];return l`<div class="at-this-screen">
    <${ht}
      legend=${d("seat.language")}
      name="language of ${n}"
      options=${Object.entries(Tn).map(([r,i])=>[r,l`<span lang=${r}>${i}</span>`])}
      value=${s}
      onPick=${r=>e.act({type:"set_seat",seat:n,language:r})}
    />
    <${ht}
      legend=${d("seat.side")}
      name="side of ${n}"
      options=${[!1,!0].map(r=>[r,d(`seat.across.${r}`)])}
      value=${Ei(o)}
      onPick=${r=>Zl(o,r)}
    />
  </div>`}function Lf({client:e,table:t}){let{view:n,role:o}=t,s=lr(e),[[r,i],[a,c]]=[w(""),w(!1)],f=n.seats.flatMap(({kind:A},g)=>A==="empty"?g:[]),u=e.may("add_bot",f[0]),m=o.seats.length>0&&e.may("join",f[0]),h=[u?{label:d("seating.add_bot"),act:()=>u({level:s.level})}:[],m?{label:d("seating.add_person"),act:()=>c(!0)}:[]].flat();async function p(A){c(!1);let g=await qe(e,A);g&&m&&m(g)}let $=n.seats.findIndex(({name:A})=>A===r);return l`
    <ul class="company" aria-label=${d("new.seats")}>
      ${n.seats.map(({kind:A,name:g=""},y)=>{if(A!=="empty")return l`<${cA}
            key=${`${y} ${A}`}
            ...${{client:e,table:t,seat:y}}
            onOpen=${()=>i(g)}
          />`;let v=f.indexOf(y),M=h.slice(v,v===f.length-1?void 0:v+1),k=n.origin&&S(n.origin.seats[y]);return l`<${lA} key=${y} additions=${M} before=${k} />`})}
    </ul>
    ${a&&m&&l`<${rt} title=${d("seating.add_person")} onClose=${()=>c(!1)}>
        <p class="quiet">${d("seating.add_person.how")}</p>
        <${ie}
          primary
          needed
          focused
          label=${d("name.other")}
          name=""
          action=${d("seating.share")}
          onName=${p}
        />
      <//>`}
    ${$>=0&&l`<${rt} title=${S(n.seats[$])} onClose=${()=>i("")}>
        <${Of} ...${{client:e,table:t}} seat=${$} />
        <button class="primary done" onClick=${()=>i("")}>${d("seat.done")}</button>
      <//>`}
  `}var ur=(e,t)=>l`<svg viewBox="-36 -52 72 70" aria-hidden="true">
    <${Vi} name=${e} />
    ${t}
  </svg>`;function cA({client:e,table:t,seat:n,onOpen:o}){let s=t.view.seats[n],[r,i]=[S(s),Pt(t.view,n)],a=s.awaited&&!t.view.online.includes(n),c=(s.level||a)&&e.may("vacate",n),f=l`<g class="pencil" transform="translate(25 4)">
    <circle r="10" /><path d="M-5 5l1-4 6-6 3 3-6 6z" />
  </g>`;return l`<li class=${s.kind}>
    ${Bf(e,n)?l`<button
            class="plain figure"
            aria-haspopup="dialog"
            aria-label=${d("seat.open",{name:r})}
            onClick=${o}
          >
            ${ur(i,f)}
          </button>`:ur(i)}
    <${kn} table=${t} seat=${n} /><${ir} seat=${s} />
    ${c&&l`<${lt} glyph="close" label=${d(a?"seating.without":"seating.dismiss",{name:r})} onClick=${()=>c()} />`}
  </li>`}function lA({additions:e,before:t}){let n=e.length>1,o=l`<path class="plus" d="M-10-29h20M0-39v20" />`;return l`<li class=${U({empty:!0,crowded:n})}>
    ${e.map(({label:s,act:r})=>l`<button key=${s} class="plain" onClick=${r}>
          ${!n&&ur(void 0,o)}${s}
        </button>`)}
    ${e.length===0&&[ur(void 0),l`<span class="unseen">${d("seating.empty")}</span>`]}
    ${t&&l`<small class="quiet">${d("seating.before",{name:t})}</small>`}
  </li>`}var uA=8e3;function Tf(e){let{client:t,table:n}=e,{view:o,role:s}=n,[r,i]=w(null),[a,c]=Hs(n),f=()=>i(null),u=s.owner&&o.seats.some(({kind:h})=>h==="empty"),m=o.options.starter==="vote"&&s.seats.length>0&&Nf(o);return l`
    <section class=${U({seating:!0,inviting:u})}>
      <h2>
        <${$t}
          name=${o.maker?d("seating.whose",{name:o.maker}):d("seating.heading",{code:o.code})}
        />
      </h2>
      <${fA} ...${e} />
      <${Lf} ...${e} />
      ${u&&l`<${of} client=${t} />`}
      <${sr} ...${e} /><${Af} ...${e} />
      ${m?l`<${pA} ...${e} />`:o.origin?l`<${hA} ...${e} />`:l`<${df} />`}
      <footer>
        <div class="terms">
          <${dA} ...${e} /><${uf} ...${e} />
          ${gn(n)&&l`<${Gs} unread=${a} onClick=${()=>i("chat")} />`}
          <button onClick=${()=>i("more")}>${d("lobby.rest")}</button>
        </div>
        <${mA} ...${e} />
      </footer>
      ${r==="more"&&l`<${rt} title=${d("seating.heading",{code:o.code})} onClose=${f}><${Mf} ...${e} /><//>`}
      ${r==="chat"&&l`<${rt} title=${d("chat.title")} onClose=${f}
          ><div class="panel"><${qs} ...${{client:t,table:n,onSeen:c}} /></div
        ><//>`}
    </section>
  `}function Nf({seats:e,gathers:t}){let n=e.filter(({kind:o})=>o!=="empty").length;return t?n>1:n===e.length}function fA({table:{view:e},server:t}){let n=le(t,"./");if(Fi(n))return l`<div class="way-in"><${Wi} /></div>`;let o=n.replace(/^http:\/\/|\/$/g,"");return l`
    <div class="way-in">
      <div class="frame"><${Hi} link=${le(t,Z(e.code))} /></div>
      <p><span class="quiet">${d("seating.scan")}</span> <b>${o}</b></p>
      <${nf} server=${t} />
    </div>
  `}function dA({client:e,table:t,server:n}){var u;let{view:o,heard:s}=t,[r,i]=w(!1);_(()=>{!e.may("set_options")&&(s!=null&&s.news.some(({kind:m})=>m==="options"))&&i(!0)},[s]),_(()=>{let m=setTimeout(()=>i(!1),uA);return()=>clearTimeout(m)},[r,o.options]);let a=(u=o.lengths)==null?void 0:u.find(({board:m})=>m===o.options.board),c=Sf(o,n,!a),f=r?[d("seating.changed"),a&&d(`length.${a.name}.game`),c]:[c,t.role.seats.length>0&&!o.origin&&d("seating.tap_figure")];return l`<p class=${r?"changed":"quiet"} role="status">
    ${f.filter(Boolean).join(" · ")}
  </p>`}function mA({client:e,table:{view:t,role:n},watching:o}){let{seats:s,options:r,origin:i,maker:a}=t,[c,f]=w(0),u=e.may("join",s.findIndex(({kind:$})=>$==="empty"));if(u&&!o&&n.seats.length===0){let $=async(g="")=>{let y=await Ft(e,g);y&&u({...y,...$e(),seat:void 0})},{me:A}=e.identity;return A?l`<div class="with-button">
          <${er} client=${e} />
          <button
            class="primary"
            aria-label=${d("seating.sit_as",{name:A.name})}
            onClick=${()=>$()}
          >
            ${d("seating.sit")}
          </button>
        </div>`:l`<${ie} primary name=${zt()} action=${d("seating.sit")} onName=${$} />`}let m=e.may("start");if(!m){let $=a?d("seating.waiting.for",{name:a}):d("seating.waiting");return l`<p class="patience" role="status">
      ${Nf(t)?$:d("seating.fill")}
    </p>`}let h=r.starter==="vote",p=s.flatMap(($,A)=>$.name?[[A,l`<${$t} name=${S($)} />`]]:[]);return l`
    ${r.starter==="chosen"&&!i&&l`<${ht} legend=${d("new.starter")} options=${p} value=${c} onPick=${f} />`}
    <button key="start" class=${h?"":"primary"} onClick=${()=>m({first:c})}>
      ${d(h?"vote.close":"seating.start")}
    </button>
  `}function pA({client:e,table:{view:t,role:n}}){let{seats:o}=t,s=o.filter(({kind:a})=>a==="person"),r=s.filter(({vote:a})=>a!==void 0).length,i=a=>l`
    <fieldset class="ballot">
      <legend>${d("vote.ballot",{name:o[a].name})}</legend>
      <div class="actions">
        ${o.map((c,f)=>c.name&&!c.level&&l`<button
              aria-pressed=${o[a].vote===f}
              onClick=${()=>{var u;return(u=e.may("vote",a))==null?void 0:u({best:f})}}
            >
              <bdi>${S(c)}</bdi>
            </button>`)}
      </div>
    </fieldset>
  `;return l`
    <p class="roar">
      <${pt} name="bear" /><span role="status"
        >${d(o.every(({name:a})=>a)?"vote.call":"vote.call.gathering",{count:r,total:s.length})}</span
      >
    </p>
    ${n.seats.map(i)}
  `}function hA({client:e,table:{board:t,view:n}}){let[o,s]=w(null);_(()=>{e.query({type:"look_back",table:n.code,step_count:n.step_count}).then(a=>a.type==="past"&&s(a.game))},[]);let{width:r,height:i}=St(t);return l`<div
    class="board"
    role="img"
    aria-label=${d("seating.outset")}
    style=${{"--shape":r/i}}
  >
    ${o&&l`<${Zs} ...${{board:t,game:o}} colours=${n.colours} figures=${n.figures} latest=${[]} />`}
  </div>`}async function Df(e,t,n){let o=btoa(String.fromCharCode(...new TextEncoder().encode(`:${n}`))),s=await fetch(e,{headers:{Authorization:`Basic ${o}`}}).catch(()=>null);if(!(s!=null&&s.ok))return!1;let r={href:URL.createObjectURL(await s.blob()),download:t};return Object.assign(document.createElement("a"),r).click(),!0}function Rf({href:e,name:t,label:n}){async function o(s){let r=I("password");!r||Fe()||(s.preventDefault(),await Df(e,t,r)||open(e))}return l`<a class="button" download=${t} ...${{href:e,onClick:o}}>${n}</a>`}function zf({client:e}){let[t,n]=w(""),[o,s]=w(null),{me:r}=e.identity;if(t==="saved")return l`<p class="quiet" role="status">${d("account.pin_saved")}</p>`;if(!r||r.has_pin||r.banned||I(`no_pin.${r.number}`))return null;let i=()=>(j(`no_pin.${r.number}`,"1"),n("declined")),a=async c=>{let f=await e.query({type:"set_pin",token:r.token,pin:c});f.type==="refused"?s(f):n("saved")};return l`
    <div class="offer pin-offer">
      <span>${d("pin.offer",{name:r.name})}</span>
      <button onClick=${()=>n("asking")}>${d("pin.set")}</button>
      <button class="plain" onClick=${i}>${d("pin.decline")}</button>
    </div>
    ${t==="asking"&&l`<${rt} title=${d("pin.set")} onClose=${()=>n("")}>
        <p>${d("account.why_pin")}</p>
        <${An} focused label=${d("account.pin")} action=${d("common.save")} onPin=${a} />
        <p class="caution" role="status">${o&&gt(o)}</p>
      <//>`}
  `}var Pf={station:"step",drift:"ice",rotate:"ice",place:"ice",fish:"swim",divert:"bear",airlift:"airlift"},Ji=(e,t,{path:n=[]})=>n.some(o=>e.hexes[o].kind==="sea"&&!(t!=null&&t.floes[o]));function Uf(e,t,n){var f;let{kind:o="",to:s="",path:r,cost:i}=n;if(!r)return o in Pf?[Pf[o]]:[];let a=[i!=null&&i.rope?"rope":[],Ji(e,t,n)?"swim":[]].flat(),c=e.hexes[s].kind==="camp"?["camp"]:(f=t.items[s])!=null&&f.bear?["bear"]:[];return[...a.length>0?a:["step"],...c]}var fr={win:{kind:"stakes",weight:90},camp:{kind:"hope",weight:40}},[$A,AA]=[50,10];function Ff(e,{kind:t,seat:n,step_count:o,rival:s,count:r,goal:i}){let a=[`${t}.${i!=null?i:r}`,t].find(f=>W("moment",f)!==f);if(!a)return"";let c=f=>wn(e,{step:"",seat:f},o);return d(`moment.${a}`,{name:c(n),rival:c(s),count:r})}var gA=({seats:e},{goal:t,seat:n})=>t in fr?d(`stakes.${t}`,{name:S(e[n])}):"";function Mn({view:e,story:{stakes:t}}){var o,s;return t&&t.seat===((s=(o=e.game)==null?void 0:o.decision)==null?void 0:s.seat)&&t.goal in fr?t:void 0}function Wf({steps:e,story:t},n){let o=({start:s,step_count:r,way:i})=>i&&s===n||s<n&&n<=r&&!e.slice(n,r).some(_e);return t.moments.filter(o).sort((s,r)=>r.weight-s.weight)[0]}var Sn=(e,t)=>({...t,text:Ff(e,t)});function oo(e,t=Date.now()){var u,m,h,p,$,A;let{view:n,story:o}=e,s=(u=ws(o,t))==null?void 0:u.moment;if(n.result){let[g]=vn(n),y=((m=n.places)==null?void 0:m.filter(M=>M===1).length)===1,[v]=Ws(n);return{text:v,kind:"result",seat:y?g:void 0,weight:(h=s==null?void 0:s.weight)!=null?h:0}}let r=Mn(e),i=(r==null?void 0:r.goal)==="win"&&((p=s==null?void 0:s.weight)!=null?p:0)<fr.win.weight;if(s&&!i&&Ff(n,s))return Sn(n,s);if(r)return{text:gA(n,r),seat:r.seat,...fr[r.goal]};let{seat:a=0,at:c}=(A=($=n.game)==null?void 0:$.decision)!=null?A:{},f=S(n.seats[a]);return c?{text:d("caption.threat",{name:f}),kind:"threat",seat:a,weight:$A}:{...yA(e,a),weight:AA*wA(e)}}var ik=(e,t)=>oo(e,t).weight;function yA({board:e,view:t,story:{deed:n}},o){var f,u;let s=(n==null?void 0:n.kind)==="move"&&Ji(e,t.game,n)?"swim":n==null?void 0:n.kind,r=[s!=null?s:[],(f=n==null?void 0:n.item)!=null?f:[]].flat().join("."),i=W("caption",r)!==r,a=(u=i?n==null?void 0:n.seat:void 0)!=null?u:o;return{text:d(`caption.${i?r:"turn"}`,{name:S(t.seats[a])}),seat:a,kind:i?"play":"turn"}}function wA({board:e,view:t}){var o,s;let n=(s=(o=t.game)==null?void 0:o.explorers)!=null?s:[];return Math.max(0,...n.map(r=>r.filter(i=>e.hexes[i].kind==="camp").length))}function jf(e,{view:t,edition:n}){_(()=>{e.query({type:"tune_in",table:t.code})},[n])}function Xe(e,t){var r;let[[,n],o]=[w({}),Date.now()],s=e.story.slots.flatMap(({from:i,until:a})=>[i,a]).find(i=>i>o);return _(()=>{if(s===void 0)return;let i=setTimeout(()=>n({}),s-Date.now()+1);return()=>clearTimeout(i)}),t!=null&&t.past?Wf(e,t.past.step_count):(r=ws(e.story,o))==null?void 0:r.moment}function ta({table:e,rewind:t,bare:n}){let o=Xe(e,t),s=t!=null&&t.past&&o?Sn(e.view,o):oo(e);return n&&["turn","threat"].includes(s.kind)?null:l`<${Go} key=${s.text} view=${e.view} caption=${s} />`}function Go({view:e,caption:{text:t,kind:n,seat:o},children:s}){let r=n==="result"&&o!==void 0?"cup":fu[n];return l`<span class="told" data-kind=${n}>
    ${r?l`<${xn} name=${r} />`:o!==void 0&&l`<${nt} of=${e} seat=${o} />`}
    <span class="wording"><bdi>${t}</bdi>${s}</span>
  </span>`}function Hf({table:{view:e,story:t},rewind:n}){let o=t.best.map(s=>{let r=Sn(e,s),i=()=>(n.replay(s.start,s.step_count),scrollTo(0,0));return r.text&&l`<button onClick=${i}>
        <${Go} ...${{view:e,caption:r}} /><${H} name="play" />
      </button>`});return o.length>0&&l`<div class="best-moments" role="group" aria-label=${d("ending.best")}>
      <h3>${d("ending.best")}</h3>
      ${o}
    </div>`}async function Gf(e){let t=await Qf(e,vA(e,{board:lf(e)}));return t&&Z(t)}async function qf(e,{level:t,board:n}){let o=If(e),r=await Qf(e,{seats:2,board:n,...{quick_start:!0,start_when_full:!0,hints:!o}},t);return r&&!o&&!I("unguided")&&await ea(e,r),r&&Z(r)}function ea(e,t){var o,s;let n=(s=(o=e.identity.me)==null?void 0:o.token)!=null?s:xt(t)[0];return e.tell({type:"set_seat",table:t,token:n,seat:0,guide:!0})}var dr=e=>e.identity.me?"":zt(),vA=(e,t={})=>{var n,o;return Yi((o=(n=e.state.server)==null?void 0:n.offers)!=null?o:[],t)};async function Qf(e,t,...n){let o=await Ft(e,dr(e));return o&&e.make({type:"create",...o,...$e(),...t},...n)}function mr(e,{view:t,role:{seats:n}},o=!1){let[s,r]=w(null),i=t.result&&n.length===1?n[0]:void 0;return _(()=>{if(i===void 0)return;let a=!0,c={type:"review",table:t.code,seat:i};return(async()=>{for(let u of o?[{brief:o}]:[{brief:!0},{early:!0},null]){let m=await e.query({...c,...u});if(!a)return;if(m.type!=="debrief")return r(h=>h&&{...h,pending:!1});r({debrief:m,pending:!!u})}})(),()=>{a=!1}},[i,t.code]),s&&i!==void 0?{client:e,view:t,seat:i,...s}:null}function Kf({client:e,view:t,seat:n,debrief:{next_level:o="",stand_ins:s=[],board:r}}){let[i,a]=Yt(),c={type:"create",...t.options,board:r,starter:"chosen",start_when_full:!0,seats:t.seats.length,name:t.seats[n].name,...$e()};async function f(){let u=await e.make(c,...s.map(()=>o));return u&&t.seats[n].guide&&await ea(e,u),u}return l`<button
    class="primary"
    disabled=${i||!e.connected}
    onClick=${()=>a(f)}
  >
    ${d("coach.next",{level:W("level",o)})}
  </button>`}function Yf({client:e,view:t,seat:n,debrief:o,pending:s}){var y;let{worst:r,missed:i,turns:a,luck:c,stand_ins:f=[],stars:u=[]}=o,[m,h]=Yt(),{name:p=""}=t.seats[n],$={table:t.code,step_count:(y=r==null?void 0:r.step_count)!=null?y:0},A=()=>h(()=>e.make({type:"branch",...$,name:p,seat:n},...f)),g=r?d("coach.worst",{...r,turn:r.own_turn}):a&&!i&&d("coach.faultless",{count:a});return l`
    <div class="debrief" aria-live="polite">
      ${u.length>0&&l`<div class="offer">
          <span
            ><b class="code" aria-hidden="true">${u.map(v=>v?"★":"☆")}</b>
            ${d("voyage.earned",{count:u.filter(Boolean).length})}</span
          ><a class="button" href="?voyage" onClick=${et}>${d("lobby.voyage")}</a>
        </div>`}
      ${i&&l`<div class="offer"><span>${d("coach.missed")}</span><a class="button" href=${Fc(i)} onClick=${et}>${d("coach.missed.find")}</a></div>`}
      ${g?l`<div class="offer"><span>${g}</span>${r&&l`<button disabled=${m||!e.connected} onClick=${A}>${d("coach.retry")}</button>`}</div>`:null}
      ${s&&l`<p class="quiet">${d("coach.thinking")}</p>`}
      ${c&&l`<p class="quiet">${xA(c)}</p>`}
    </div>
  `}function xA({draws:e,deal:t}){let n=o=>o<0?`−${-o}`:`+${o}`;return t===void 0?d("coach.luck",{draws:n(e)}):d("coach.luck.dealt",{draws:n(e),deal:n(t)})}var Xf=()=>import("./keepsakes.js?{edition}"),[_A,bA]=[kt(Xf,"Awards"),kt(Xf,"SavePicture")];function Vf({client:e,table:t,watching:n}){let{view:o}=t,s=mr(e,t,!0),{rematch:r,event:i}=o,[a,c]=w(!1);_(()=>{a&&r&&ne(Z(r))},[a,r]);let f=async()=>c(await e.act({type:"rematch"})),u=(m,h,p="")=>l`<a class="button ${p}" href=${m} onClick=${et}>${d(h)}</a>`;return!r&&(s!=null&&s.debrief.next_level)?l`<${Kf} ...${s} />
      ${e.may("rematch")&&l`<button onClick=${f}>${d("ending.rematch")}</button>`}`:[r?u(Z(r,n),"ending.next","primary"):e.may("rematch")&&l`<button class="primary" onClick=${f}>${d("ending.rematch")}</button>`,i&&u(Mt(i),"event.standings","primary"),u("./","ending.lobby")]}function Zf({client:e,table:t,review:n,rewind:o}){let{view:s}=t;return l`
    <${eo} rows=${Ys(s)} />
    <${_A} table=${t} />
    <${Hf} ...${{table:t,rewind:o}} />
    ${n&&l`<${Yf} ...${n} />`}
    ${t.role.seats.length>0&&l`<${zf} client=${e} />`}
    <div class="actions">
      <${bA} table=${t} />
      <${qo} code=${s.code} />
    </div>
  `}var qo=({code:e})=>l`<${Rf}
    href="tables/${e}/record.json"
    name="iceflow-${e}.json"
    label=${d("table.record")}
  />`;function De({board:e,path:t,to:n,side:o,look:s}){if(!t)return null;let r=t.map(h=>D(e,h));!n&&o&&r.push(Ot(r[r.length-1],Et(o),Bt*.8));let[i,a]=r,[c,f]=r.slice(-2),u=Ot(f,na(c,f),-26),m=at([Ot(i,na(i,a),24),...r.slice(1,-1),u]);return l`
    <g class="course ${s}">
      <polyline class="casing" points=${m} />
      <polyline points=${m} />
      <path d="M0-10 10 8H-10z" transform="${X(u)} rotate(${na(c,f)})" />
    </g>
  `}var na=(e,t)=>Math.atan2(t.x-e.x,e.y-t.y)*180/Math.PI;function de({at:e="",to:t=e}){return t[0]===e[0]?"level":t[0]<e[0]?"onward":"back"}var pr=e=>e.kind==="move"&&de(e)==="onward";var kA=["station","drift","move","flee"],MA=["station","airlift","place","move","flee"],SA=["drift","rotate","recycle"];function Jf({decision:e,turn:t},n){let o=e==null?void 0:e.at,s=o!==void 0;return{origin:o,turned:0,fixed:s,walkers:n,final:s&&(e==null?void 0:e.seat)!==t}}function Gt(e,{origin:t,turned:n,half:o}){return ra(e,o).filter(s=>s.to&&s.at===t&&(s.kind!=="place"||s.turned===n))}function Ve(e,t){let{origin:n,target:o}=t;if(o)return Gt(e,t).filter(i=>i.to===o);let s=ra(e,t.half).filter(({at:i,kind:a})=>!MA.includes(a)&&(i===n||!n&&a==="take")),r=({step:i,kind:a,gain:c={}})=>a==="take"?`take ${Object.keys(c)}`:i;return s.filter((i,a)=>s.map(r).indexOf(r(i))===a)}function td(e,t){let n=Gt(e,t).map(o=>o.to);return new Set(n.length||t.origin?n:e.map(o=>o.at))}function oa(e,t,n){let[o,...s]=Gt(e,t).filter(a=>a.to===n);if(!o)return{selection:EA(e,t,n)};let r=n===t.target;if(o.kind==="place"&&r)return{selection:Qo(t,1)};let i=kA.includes(o.kind)&&!o.exposed&&!t.final;return s.length===0&&!o.airlift&&(r||i)?{selection:t,play:o}:{selection:{...t,target:n,missed:void 0}}}function hr(e,t,n){var a;let o=e.filter(({at:c})=>c===n),s=nd(e,t,n)&&ra(o,"floe").length>0,i=o.some(c=>c.kind==="move"&&de(c)!=="back")&&!((a=t.leading)!=null&&a.includes(n))?"explorer":"floe";return{...Ze(t),origin:n,half:s?i:void 0}}function sa(e){let t=e.half==="floe"?"explorer":"floe";return{...Ze(e),origin:e.origin,half:t,switched:!0}}function Qo(e,t){return{...e,turned:(e.turned+t+6)%6,missed:void 0}}function Ze({origin:e,turned:t,fixed:n,walkers:o,final:s}){return{origin:n?e:void 0,turned:t,fixed:n,walkers:o,final:s}}function ed({explorers:e,floes:t},n,o,s){var a;let r=e.map((c,f)=>(o+f)%e.length).filter(c=>e[c].includes(n));if(s&&s.seat===void 0)return;let i=r[r.indexOf((a=s==null?void 0:s.seat)!=null?a:-1)+1];return i!==void 0||n in t?{at:n,seat:i}:void 0}function EA(e,t,n){let{origin:o,half:s,fixed:r,missed:i}=t;if(n===o)return s&&!t.switched?sa(t):Ze(t);let[a,c]=[n,s==="floe"?"":o].map(u=>nd(e,t,u));return!r&&(!c||a||n===i)&&(a||e.some(({at:u})=>u===n))?hr(e,t,n):{...t,target:void 0,missed:n}}var nd=(e,{walkers:t=[]},n="")=>t.includes(n)||e.some(({at:o,kind:s})=>o===n&&s==="move"),ra=(e,t)=>t?e.filter(({kind:n})=>SA.includes(n)===(t==="floe")):e;var[Ko,od,CA,sd]=[29,30,13,30],rd=3;function id({cost:e={},tolls:t,lacking:n,y:o=0}){let s=["rope","fish"].filter(h=>e[h]);if(s.length===0)return null;let r=s.flatMap(h=>Array(e[h]).fill(h)),i=r.length>rd,[a,c]=i?[s,Ko+od]:[r,Ko],f=a.length*c<rd*Ko?CA:0,u=f+a.length*c+8,m=4-u/2;return l`
    <g transform="translate(0 ${o}) scale(${f?1.2:1})">
      <g class=${U({price:!0,toll:t,lacking:n})}>
        <rect x=${-u/2} y=${-sd/2} width=${u} height=${sd} rx="11" />
        ${f>0&&l`<path d="M${m+2} 0h8" />`}
        ${a.map((h,p)=>{let $=m+f+p*c;return l`<use
              href="#${h}"
              x=${$+Ko/2}
            />${i&&l`<text x=${$+Ko+od/2} y="8">×${e[h]}</text>`}`})}
      </g>
    </g>
  `}var ia=Xt(49),ad=["move","flee"];function cd({board:e,game:t,choices:n,selection:o,preview:s,walking:r,barred:i}){var G,K,q,C,R,z,N;let{origin:a,target:c,turned:f,fixed:u}=o,m=i?[]:Gt(n,o),h=i?[]:Ve(n,o),p=(G=t.decision)==null?void 0:G.drawn,$=a?[]:n.filter(pr).map(E=>E.at),A=s!=null?s:c&&h.length===1?h[0]:void 0,g=A?[A]:h.filter(({path:E})=>E),y=(K=A==null?void 0:A.to)!=null?K:c,v=IA(m).filter(E=>E!==y),M=a&&(r||u||m.some(({kind:E})=>E==="move")),k=(E,Y)=>l`<${Lt} ...${{board:e,hex:E}}>${Y}<//>`,L=(E,Y=t.floes[E].turned)=>l`<${Ct} board=${e} id=${t.floes[E].id} degrees=${Y*60} />`;function V({kind:E,at:Y="",to:At=""}){return E==="divert"?!aa(t,At)&&l`<use class="ghost" href="#bear" y="-8" />`:E==="drift"&&Y in t.floes&&l`<g class="ghost">${L(Y)}</g>`}let Q=l`<path
    class="peril"
    d=${xe("warning")}
    transform="translate(28 20) scale(1.5)"
  />`;return l`
    ${M&&l`<${ca} board=${e} lit=${i!=null?i:[a,...m.map(({to:E})=>E),...(q=A==null?void 0:A.exposed)!=null?q:[]]} />`}
    ${v.map(E=>k(E,l`<polygon class="half-veil" points=${ia} />`))}
    ${[...new Set($)].map(E=>k(E,qt("ready")))}
    ${m.map(E=>{let Y=v.includes(E.to),At=U({aim:!0,[de(E)]:ad.includes(E.kind),faint:Y,picked:E.to===y,chase:E.kind==="divert"});return k(E.to,l`<g class=${U({receding:Y})}>${V(E)}${qt(At)}</g>`)})}
    ${(A==null?void 0:A.spin)&&k(A.at,L((C=A.at)!=null?C:"",A.turned))}
    ${k((R=t.decision)==null?void 0:R.at,qt("danger"))} ${!u&&k(a,qt("selected"))}
    ${p&&!a&&k(c,l`<${Ct} board=${e} id=${p.id} degrees=${f*60} /><${fe} items=${p.items} />${qt("selected")}`)}
    ${g.map(E=>l`<${De} board=${e} ...${E} look=${E.kind==="divert"?"chase":""} />`)}
    ${A&&l`<${la} board=${e} way=${A} />`}
    ${BA(m,A).map(E=>l`<g class=${U({receding:v.includes(E.to)})}><${so} ...${{board:e,game:t,way:E}} /></g>`)}
    ${(A!=null&&A.airlift?[(z=A.to)!=null?z:A.at]:(N=A==null?void 0:A.exposed)!=null?N:[]).map(E=>k(E,Q))}
  `}function IA(e){var s;let t=e.filter(({kind:r})=>ad.includes(r)),n=t.filter(r=>de(r)==="back");if(n.length===t.length&&((s=n[0])==null?void 0:s.kind)==="flee")return[];let o=e.filter(({kind:r})=>r==="divert").map(({to:r})=>r);return[...new Set(n.map(({to:r})=>r))].filter(r=>!o.includes(r))}var aa=({explorers:e},t)=>e.some(n=>n.includes(t));function Lt({board:e,hex:t,children:n}){return t?l`<g transform=${X(D(e,t))}>${n}</g>`:null}var qt=e=>l`<polygon class="ring-casing" points=${ia} /><polygon
      class="ring ${e}"
      points=${ia}
    />`;function ca({board:e,lit:t}){let{x:n,y:o,width:s,height:r}=St(e),i=[...new Set(t)].map((a="")=>`M${Xt(50,D(e,a))}z`);return l`<path class="veil" d="M${n} ${o}h${s}v${r}h${-s}z${i.join("")}" />`}function so({board:e,game:t,way:{to:n="",cost:o,tolls:s},lacking:r}){var m;let{bear:i=0,...a}=(m=t.items[n])!=null?m:{},c=Object.keys(a).length>0,f=i?25+4*i:c?aa(t,n)?-28:-16:aa(t,n)?24:0,u=(o==null?void 0:o.rope)||(o==null?void 0:o.fish);return l`<${Lt} board=${e} hex=${n}>
    <${id} ...${{cost:o,tolls:s,lacking:r,y:f}} />
    ${!!(u&&i&&c)&&l`<g transform="translate(0 -37)"><${fe} items=${a} alone /></g>`}
  <//>`}function la({board:e,way:{ropes_left:t={},tolls:n={}}}){let o=(s,r,i,a)=>l`<${Lt} ...${{board:e,hex:s}}
      ><g class=${r} transform="translate(${i})"
        ><circle r="15" /><${fe} items=${a} alone /></g
    ><//>`;return[...Object.entries(t).map(([s,r])=>o(s,"left-behind","-25 22",{rope:r})),...Object.entries(n).map(([s,r])=>o(s,"left-behind toll","27 22",{fish:r}))]}function BA(e,t){let n=({cost:r})=>{var i,a;return((i=r==null?void 0:r.rope)!=null?i:0)+((a=r==null?void 0:r.fish)!=null?a:0)},o=e.filter(({kind:r})=>r!=="divert").sort((r,i)=>n(i)-n(r));return[...new Map([...o,...t!=null&&t.to?[t]:[]].map(r=>[r.to,r])).values()].filter(n)}function $r({board:e,game:t,line:n,look:o="advised"}){let s=(f,u)=>l`<${Lt} ...${{board:e,hex:f}}>${u}<//>`,r=n.filter(({kind:f})=>f!=="end");function i({kind:f,at:u="",to:m,spin:h,turned:p}){let $=t.floes[u];if(!$||!["drift","rotate"].includes(f))return null;let A=l`<${Ct}
      board=${e}
      id=${$.id}
      degrees=${(p!=null?p:$.turned)*60}
    />`;return f==="drift"?s(m,l`<g class="ghost">${A}</g>`):s(u,l`<g class="turned ${o}" transform="translate(56 0)"
        ><circle r="31" /><g transform="scale(0.55)">${A}</g
        ><path class="spin" d=${xe(h==="cw"?"cw":"ccw")} transform="scale(1.1)"
      /></g>`)}function a(f){let{at:u,to:m,path:h,gain:p}=f;return h?l`<${De} board=${e} ...${f} look=${o} />`:s(m!=null?m:u,[!p&&qt(o),p&&l`<g class="gained ${o}" transform="translate(-27 24)"
          ><circle r="16" /><${fe} items=${p} alone
        /></g>`])}function c({at:f,to:u,gain:m},h){let p=r.slice(0,h).filter(g=>!g.gain&&g.at===f).length,[$,A]=m?[-44,8]:[-34+24*p,-24-12*p];return s(f!=null?f:u,l`<g class="order ${o}" transform="translate(${$} ${A})"
        ><g><circle r="14" /><text y="7">${h+1}</text></g></g
      >`)}return l`
    <g class="plan">
      ${r.map(f=>f.kind==="drift"&&i(f))} ${r.map(a)}
      ${r.map(f=>f.kind==="rotate"&&i(f))}
      ${r.map(f=>l`<${la} board=${e} way=${f} />`)}
      ${r.map(f=>{var u;return Object.keys((u=f.cost)!=null?u:{}).length>0&&f.at&&l`<${so} ...${{board:e,game:t}} way=${{to:f.at,...f}} />`})}
      ${r.length>1&&r.map(c)}
    </g>
  `}function ld({board:e,colours:t,steps:n}){return n.map(({kind:o,seat:s=0,at:r,to:i,side:a,path:c})=>{let f=`trail colour-${t[s]}`,u=c!=null?c:r&&(i||a)?[r,i!=null?i:[]].flat():void 0;return u?l`<${De} ...${{board:e,to:i,side:a,look:f}} path=${u} />`:l`<${Lt} board=${e} hex=${o==="take"?void 0:i!=null?i:r}
      >${qt(f)}<//
    >`})}var ud={"video/mp4":"AAAAIGZ0eXBpc29tAAACAGlzb21pc28yYXZjMW1wNDEAAAXPbW9vdgAAAGxtdmhkAAAAAAAAAAAAAAAAAAAfQAABOIAAAQAAAQAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwAAApl0cmFrAAAAXHRraGQAAAADAAAAAAAAAAAAAAABAAAAAAABOIAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAABAAAAAABAAAAAQAAAAAAAkZWR0cwAAABxlbHN0AAAAAAAAAAEAATiAAAAAAAABAAAAAAIRbWRpYQAAACBtZGhkAAAAAAAAAAAAAAAAAABAAAACgABVxAAAAAAALWhkbHIAAAAAAAAAAHZpZGUAAAAAAAAAAAAAAABWaWRlb0hhbmRsZXIAAAABvG1pbmYAAAAUdm1oZAAAAAEAAAAAAAAAAAAAACRkaW5mAAAAHGRyZWYAAAAAAAAAAQAAAAx1cmwgAAAAAQAAAXxzdGJsAAAAuHN0c2QAAAAAAAAAAQAAAKhhdmMxAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAABAAEABIAAAASAAAAAAAAAABDExhdmMgbGlieDI2NAAAAAAAAAAAAAAAAAAAAAAAAAAAGP//AAAALmF2Y0MBQsAK/+EAFmdCwArZHsBEAAADAAQAAAMACDxImSABAAVoy4PLIAAAABBwYXNwAAAAAQAAAAEAAAAUYnRydAAAAAAAAABQAAAAAAAAABhzdHRzAAAAAAAAAAEAAAAKAABAAAAAABRzdHNzAAAAAAAAAAEAAAABAAAAHHN0c2MAAAAAAAAAAQAAAAEAAAABAAAAAQAAADxzdHN6AAAAAAAAAAAAAAAKAAAAEgAAAAoAAAAKAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAADhzdGNvAAAAAAAAAAoAAAYDAAAGNQAABl8AAAaJAAAGsgAABtsAAAcAAAAHKQAAB1IAAAd7AAAChXRyYWsAAABcdGtoZAAAAAMAAAAAAAAAAAAAAAIAAAAAAAE4gAAAAAAAAAAAAAAAAQEAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAACRlZHRzAAAAHGVsc3QAAAAAAAAAAQABOIAAAAQAAAEAAAAAAf1tZGlhAAAAIG1kaGQAAAAAAAAAAAAAAAAAAB9AAAE8gFXEAAAAAAAtaGRscgAAAAAAAAAAc291bgAAAAAAAAAAAAAAAFNvdW5kSGFuZGxlcgAAAAGobWluZgAAABBzbWhkAAAAAAAAAAAAAAAkZGluZgAAABxkcmVmAAAAAAAAAAEAAAAMdXJsIAAAAAEAAAFsc3RibAAAAH5zdHNkAAAAAAAAAAEAAABubXA0YQAAAAAAAAABAAAAAAAAAAAAAQAQAAAAAB9AAAAAAAA2ZXNkcwAAAAADgICAJQACAASAgIAXQBUAAAAAAAPoAAAA/AWAgIAFFYhW5QAGgICAAQIAAAAUYnRydAAAAAAAAAPoAAAA/AAAACBzdHRzAAAAAAAAAAIAAABPAAAEAAAAAAEAAACAAAAAQHN0c2MAAAAAAAAABAAAAAEAAAABAAAAAQAAAAIAAAAIAAAAAQAAAAcAAAAHAAAAAQAAAAgAAAAIAAAAAQAAABRzdHN6AAAAAAAAAAQAAABQAAAAPHN0Y28AAAAAAAAACwAABf8AAAYVAAAGPwAABmkAAAaSAAAGuwAABuQAAAcJAAAHMgAAB1sAAAeEAAAAGnNncGQBAAAAcm9sbAAAAAIAAAAB//8AAAAcc2JncAAAAAByb2xsAAAAAQAAAFAAAAABAAAAPXVkdGEAAAA1bWV0YQAAAAAAAAAhaGRscgAAAAAAAAAAbWRpcmFwcGwAAAAAAAAAAAAAAAAIaWxzdAAAAAhmcmVlAAABrW1kYXQBGCAHAAAADmWIhAX///8PRQABV5+AARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAGQZo4C/qAARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAGQZpUAv6gARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAFQZpgF/UBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwAAAAVBmoAX9QEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHAAAABUGaoBf1ARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwAAAAVBmsAX9QEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHAAAABUGa4Bf1ARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAFQZsAFvUBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwAAAAVBmyAV9QEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAH","video/webm":"GkXfo59ChoEBQveBAULygQRC84EIQoKEd2VibUKHgQRChYECGFOAZwEAAAAAAA5VEU2bdLpNu4tTq4QVSalmU6yBoU27i1OrhBZUrmtTrIHGTbuMU6uEElTDZ1OsggGUTbuMU6uEHFO7a1Osgg4/7AEAAAAAAABZAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAVSalmoCrXsYMPQkBNgIRMYXZmV0GETGF2ZkSJiEDDjAAAAAAAFlSua0DIrgEAAAAAAABO14EBc8WIAAAAAAAAAAGcgQAitZyDdW5kiIEAhoVWX1ZQOIOBASPjg4Q7msoA4JCwgRC6gRCagQJVsIRVuYEBVe6BAOwBAAAAAAAAAgAArgEAAAAAAABo14ECc8WIAAAAAAAAAAKcgQAitZyDdW5kiIEAhoZBX09QVVNWqoNjLqBWu4QExLQAg4ECI+ODhAcnDgDhkZ+BAbWIQL9AAAAAAABiZIEQVe6BAGOik09wdXNIZWFkAQE4AUAfAAAAAAASVMNnQKFzc81jwItjxYgAAAAAAAAAAWfImEWjh0VOQ09ERVJEh4tMYXZjIGxpYnZweGfIoUWjiERVUkFUSU9ORIeTMDA6MDA6MTAuMDAwMDAwMDAwAHNzzmPAi2PFiAAAAAAAAAACZ8iZRaOHRU5DT0RFUkSHjExhdmMgbGlib3B1c2fIoUWjiERVUkFUSU9ORIeTMDA6MDA6MTAuMDA4MDAwMDAwAB9DtnVGFueBAKOhggAAgBoOAvmOyOHPlL6XHvqCbrACKyzDjNgL1wW2vRDSo6OBAACAEAIAnQEqEAAQAABHCIWFiJmEiAICAAwNYAD+/6tQgKOfggB5gBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggDxgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggFpgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggHhgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggJZgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggLRgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggNJgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggPBgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOYgQPoALEBAAUQrAAYADA/9AwAAAD+9rkAo5+CBDmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBLGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBSmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBaGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBhmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBpGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBwmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CB4GAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBB9AAsQEABRCsABgAMD/0DAAAAP72uQCjn4IH+YAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IIcYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4II6YAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IJYYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IJ2YAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IKUYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IKyYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ILQYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ILuYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjmIELuACxAQAFEKwAGAAwP/QMAAAA/va5AKOfggwxgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggypgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg0hgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg2ZgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg4RgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg6JgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg8BgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg95gBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOYgQ+gALEBAAUQrAAYADA/9AwAAAD+9rkAo5+CD/GAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEGmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEOGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEVmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEdGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEkmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEsGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEzmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBE4gAsQEABRCsABgAMD/0DAAAAP72uQAfQ7Z1ReLnghOxo5+CAACAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAHiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAPCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAWiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAeCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAliAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAtCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CA0iAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CA8CAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBA78AsQEABRCsABgAMD/0DAAAAP72uQCjn4IEOIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IEsIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IFKIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IFoIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IGGIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IGkIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IHCIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IHgIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjmIEHpwCRAQAFEBAUYADA/9AwAAD+/6tQgKOfggf4gBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgghwgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggjogBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgglggBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggnYgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggpQgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggrIgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggtAgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOYgQuPALEBAAUQrAAYADA/9AwAAAD+9rkAo5+CC7iAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDDCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDKiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDSCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDZiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDhCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDoiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDwCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CD3iAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBD3cAsQEABRCsABgAMD/0DAAAAP72uQCjn4IP8IAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IQaIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IQ4IAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IRWIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IR0IAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ISSIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ISwIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKgq6GfghM4ABkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0puBL3WihARhhWAcU7trkbuPs4EAt4r3gQHxggI78IEm"};var fd=["pointerup","touchend","click","keydown","visibilitychange"];function Ar(e){let t=()=>{document.hidden||e()};return fd.forEach(n=>document.addEventListener(n,t,!0)),()=>fd.forEach(n=>document.removeEventListener(n,t,!0))}var OA=6;function dd(e){let t=Dn().awake!=="off"&&e;_(()=>{if(!t)return;let{hold:n,release:o}="wakeLock"in navigator?LA():TA(),s=()=>{n().catch(()=>{})};document.hidden||s();let r=Ar(s);return()=>(r(),o())},[t])}function LA(){let e,t=()=>{e==null?void 0:e.then(n=>n.release()).catch(()=>{})};return{release:t,hold:()=>(t(),e=navigator.wakeLock.request("screen"))}}function TA(){let e=document.createElement("video"),t=navigator.vendor.startsWith("Apple");Object.assign(e,{className:"awake",muted:!t,disableRemotePlayback:!0}),e.setAttribute("playsinline",""),e.setAttribute("aria-hidden","true");for(let[n,o]of Object.entries(ud)){let s=`data:${n};base64,${o}`;e.append(Object.assign(document.createElement("source"),{type:n,src:s}))}return e.ontimeupdate=()=>{document.hidden?e.pause():e.currentTime>OA&&(e.currentTime=0)},"audioSession"in navigator&&Object.assign(Object(navigator.audioSession),{type:"ambient"}),document.body.append(e),{hold:()=>e.play(),release:()=>(e.pause(),e.remove())}}function md({panels:e,picked:t,onPick:n}){let o=t in e?t:Object.keys(e)[0];return l`
    <section class="panels">
      <div class="tabs">
        ${Object.entries(e).map(([s,{title:r,unread:i=0}])=>l`<button class="plain" aria-pressed=${s===o} onClick=${()=>n(s)}>
              ${r}${i>0&&l`<span class="badge">${i}</span>`}
            </button>`)}
      </div>
      ${Object.entries(e).map(([s,{content:r}])=>l`<div class="panel" hidden=${s!==o}>${r}</div>`)}
    </section>
  `}var NA=60;function pd({colour:e}){let t=Array.from({length:NA},(n,o)=>{let[s,r,i]=[1,2,3].map(c=>_t(`${o}`,c)),a={animationDelay:`${r*1.8}s`,animationDuration:`${2.4+i*1.8}s`};return l`<i style=${{left:`${s*100}%`,...a}} />`});return l`<div class="confetti colour-${e}" aria-hidden="true">${t}</div>`}var DA=["cheer","heart","gasp","laugh","bear"],RA=.618;function Yo({client:e,table:t}){return DA.map(n=>l`<button
        class="reaction"
        title=${d(`reaction.${n}`)}
        disabled=${!Pn(t,"say")||!e.connected}
        onClick=${()=>e.query({type:"react",table:t.view.code,kind:n})}
      >
        <${xn} name=${n} label=${d(`reaction.${n}`)} />
      </button>`)}function hd({table:{reactions:e,view:t},aside:n}){var s,r;let o=O((r=(s=e[e.length-1])==null?void 0:s.number)!=null?r:0).current;return l`<div class=${n?"floating aside":"floating"} aria-hidden="true">
    ${e.filter(({number:i})=>i>o).map(({kind:i,number:a,seat:c})=>l`<span
            key=${a}
            data-kind=${i}
            style=${{left:`${5+75*(a*RA%1)}%`}}
            >${c!==void 0&&l`<${nt} of=${t} seat=${c} />`}<${xn}
              name=${i}
          /></span>`)}
  </div>`}var ae=(e,t,n)=>e.map((o,s)=>{var r;return{...n,hertz:o,at:((r=n.at)!=null?r:0)+s*t}}),[gr,yr,Xo,En,$d]=[523,659,784,1047,1175],Ad={turn:ae([Xo,$d],.12,{wave:"sine",seconds:.5,volume:.15}),again:[0,.7].flatMap(e=>ae([Xo,En,$d],.12,{wave:"sine",at:e,seconds:.45,volume:.18})),low:ae([En,En,En,En],.16,{wave:"square",seconds:.08,volume:.07}),step:ae([1500,1100,1400],.14,{wave:"noise",seconds:.09,volume:.5}),ice:[{wave:"noise",hertz:380,to:200,seconds:.35,volume:.5},{wave:"sine",hertz:190,to:120,at:.25,seconds:.14,volume:.15}],rope:[{wave:"noise",hertz:600,to:3e3,seconds:.22,volume:.45},{wave:"triangle",hertz:180,to:290,at:.2,seconds:.3,volume:.25}],swim:[{wave:"noise",hertz:2400,to:500,seconds:.45,volume:.5},...ae([320,420,360],.1,{wave:"sine",to:900,at:.15,seconds:.08,volume:.13})],bear:[...ae([125,141],0,{wave:"sawtooth",to:62,seconds:.9,volume:.14}),{wave:"noise",hertz:520,to:180,seconds:.8,volume:.7}],airlift:ae([200,230,260,290,320,340,320,290,260,230,200,180],.1,{wave:"noise",seconds:.09,volume:1.2}),camp:ae([gr,yr,Xo,En],.09,{wave:"triangle",seconds:.5,volume:.16}),win:[...ae([gr,gr,yr,Xo,yr],.14,{wave:"triangle",seconds:.25,volume:.2}),...ae([gr,yr,Xo,En],.02,{wave:"triangle",at:.75,seconds:1.6,volume:.13})],stakes:[0,.7].flatMap(e=>ae([150,125],.2,{wave:"triangle",to:60,at:e,seconds:.18,volume:.4})),missed:[{wave:"sine",hertz:330,to:440,seconds:.7,volume:.14}],block:ae([220,165],.1,{wave:"square",seconds:.16,volume:.07})},zA=.008;function gd(e,t){for(let{wave:n,hertz:o,to:s=o,at:r=0,seconds:i,volume:a}of t){let[c,f]=[e.currentTime+r,e.currentTime+r+i],[u,m]=n==="noise"?UA(e,i):PA(e,n),h=e.createGain();m.frequency.setValueAtTime(o,c),m.frequency.exponentialRampToValueAtTime(s,f),h.gain.setValueAtTime(0,c),h.gain.linearRampToValueAtTime(a,c+zA),h.gain.exponentialRampToValueAtTime(a/50,f),m.connect(h),h.connect(e.destination),u.start(c),u.stop(f)}}function PA(e,t){let n=Object.assign(e.createOscillator(),{type:t});return[n,n]}function UA(e,t){let n=e.createBuffer(1,e.sampleRate*t,e.sampleRate),o=n.getChannelData(0);for(let i=0;i<o.length;i++)o[i]=Math.random()*2-1;let s=Object.assign(e.createBufferSource(),{buffer:n}),r=Object.assign(e.createBiquadFilter(),{type:"bandpass"});return s.connect(r),[s,r]}var yd,FA=(yd=window.AudioContext)!=null?yd:Reflect.get(window,"webkitAudioContext"),wr=new EventTarget,bt;function ua(){bt&&String(bt.state)==="interrupted"&&(bt.close(),bt=void 0),bt||(bt=new FA,bt.onstatechange=()=>wr.dispatchEvent(new Event("change")),wr.dispatchEvent(new Event("change"))),bt.resume().catch(()=>{})}Ar(ua);function wd(){let[e,t]=w((bt==null?void 0:bt.state)==="running");return _(()=>{let n=()=>t((bt==null?void 0:bt.state)==="running");return n(),wr.addEventListener("change",n),()=>wr.removeEventListener("change",n)},[]),Dn().sound!=="off"&&!e}function Re(e){(bt==null?void 0:bt.state)==="running"&&mt.sound!=="off"&&gd(bt,Ad[e])}var WA=["missed","block"];function vd(e){var c;let{board:t,view:n,latest:o}=e,[s,r]=[Xe(e),Mn(e)],i=((c=n.result)==null?void 0:c.winner)!==void 0;vr(n.code,o,()=>{let f=o[o.length-1];f&&n.game&&!i&&Uf(t,n.game,f).forEach(Re)}),vr(n.code,i,()=>i&&Re("win")),vr(n.code,s,()=>s&&WA.includes(s.kind)&&Re(s.kind));let a=(r==null?void 0:r.goal)==="win"&&r.step_count;vr(n.code,a,()=>a&&Re("stakes"))}function vr(e,t,n){let o=O("");_(()=>{o.current===e&&n(),o.current=e},[e,t])}function xd(e){if(!e||W("award",e.kind)===e.kind)return;let{kind:t,count:n,most:o}=e;return{title:d(`award.${t}`),feat:d(`award.${t}.${o?"most":"feat"}`,{count:n})}}var fa=[45e3,12e4,24e4],_d=[3e4,1e4],bd=900;function Vo({game:e,seats:t,clocks:n,result:o}){var c;let s=(c=e==null?void 0:e.decision)==null?void 0:c.seat;if(s===void 0||o||n!=null&&n.paused)return;let{kind:r,lent:i,out:a}=t[s];return r==="person"&&!i&&!a?s:void 0}function kd(e,t){let[{clocks:n},o]=[e,Vo(e)];if(!n||o===void 0||n.running!==o)return[];let s=n.left[o]-Math.max(t-n.since,0),r=_d.map(i=>s-i).filter(i=>i>bd);return r.length<_d.length?[bd,...r]:r}var jA={turn:[120,80,120],again:[250,100,250,100,250],low:[60,60,60,60,60]},Md=["pointerdown","keydown"];function ma(e,{view:t,role:n}){let o=n.seats.find(r=>{var i,a;return r===((a=(i=t.game)==null?void 0:i.decision)==null?void 0:a.seat)});_(()=>{o!==void 0&&da("turn")},[o]);let s=o!==void 0&&o===Vo(t);Sd(e,t,s,da),_(()=>{if(!s)return;let r=()=>pa(fa,()=>da("again")),i=r(),a=()=>(i(),i=r());return Md.forEach(c=>addEventListener(c,a,!0)),()=>{i(),Md.forEach(c=>removeEventListener(c,a,!0))}},[s,t.revision])}function aS(e,t){let[n,[o,s]]=[Vo(t),w(-1)];return Sd(e,t,!0,Re),_(()=>{if(n===void 0)return;let r=pa(fa.slice(0,1),()=>(Re("again"),s(t.revision)));return()=>(r(),s(-1))},[n,t.revision]),o===t.revision?n:void 0}function Sd(e,t,n,o){var s;_(()=>pa(n?kd(t,e.now()):[],()=>o("low")),[n,Vo(t),(s=t.clocks)==null?void 0:s.running])}function pa(e,t){let n=e.map(o=>setTimeout(t,o));return()=>n.forEach(clearTimeout)}function da(e){var t,n;Re(e),(t=navigator.userActivation)!=null&&t.hasBeenActive&&((n=navigator.vibrate)==null||n.call(navigator,jA[e]))}var Ed=12,HA=9,GA=38;function Aa({table:e,rewind:t}){var m,h,p;let{board:n,view:o,role:s,story:r}=e,[i,a]=[Xe(e,t),t==null?void 0:t.past],c=(m=a==null?void 0:a.game)!=null?m:o.game;if(!c)return null;let f=a||s.seats.length>0?void 0:Mn(e),u=a||(h=o.result)==null?void 0:h.winner;return l`<g class="stage">
    ${u!==void 0&&l`<${qA} board=${n} journeys=${r.journeys} colour=${o.colours[u]} />`}
    ${(f==null?void 0:f.goal)==="win"&&Id(n,c,f.seat).map($=>l`<g transform=${X($)}><circle class="beacon" r="44" /></g>`)}
    ${!i&&(f==null?void 0:f.step_count)===o.step_count&&l`<${Cd} board=${n} way=${(p=f.way)!=null?p:[]} />`}
    ${i&&l`<g
        key=${`${i.kind} ${i.step_count}`}
        class="moment colour-${o.colours[i.seat]}"
        data-kind=${i.kind}
        >${KA(n,c,i)}</g
      >`}
  </g>`}function qA({board:e,journeys:t,colour:n}){return t.map((o,s)=>{let r=(s-1)*HA,i=o.map(c=>D(e,c)).map(({x:c,y:f})=>({x:c+r/2,y:f+r})),a=at(QA(i));return l`<g class="journey colour-${n}" style=${{"--order":s}}>
      ${["casing","halo","ink"].map(c=>l`<polyline class=${c} points=${a} pathLength="1" />`)}
      ${ga(i[0],s+1)}
    </g>`})}function QA(e){let[t,n=t]=e.slice(-2),o=GA/(Math.hypot(n.x-t.x,n.y-t.y)||1),s={x:n.x+(t.x-n.x)*o,y:n.y+(t.y-n.y)*o};return[...e.slice(0,-1),s]}function KA(e,t,{kind:n,seat:o,rival:s=o,path:r=[],way:i=[]}){let a=r.map(m=>D(e,m)),[c,f]=[a[0],a[a.length-1]],u=m=>l`<polyline class="streak ${m}" points=${at(a)} />`;switch(n){case"win":case"camp":return[u("gold"),Cn(f,"gold"),n==="win"&&xr(f,"cup")];case"bear":return[u("alarm"),Cn(f,"alarm"),ha(c,f,"bear")];case"chase":case"chase_over":return[u("alarm"),Cn(f,"alarm"),a.map(({x:m,y:h},p)=>ga({x:m-32,y:h-32},p+1))];case"flight":return[u("alarm"),Cn(f,"foam"),xr(c,"paw")];case"airlift":return[u("air"),Cn(c,"alarm"),ha(c,f,"helicopter")];case"ride":return[u("foam"),Cn(f,"foam"),ha(c,f,"wave")];case"block":return Id(e,t,s).slice(0,1).map(m=>[Cn(m,"alarm"),xr(m,"barrier")]);case"lead":return t.explorers[o].map(m=>xr(D(e,m),"crown"));case"missed":return l`<${Cd} board=${e} way=${i} />`}}function Cd({board:e,way:t}){let n=t.map(({at:o,to:s})=>o!=null?o:s);return t.map(({at:o,to:s,path:r},i)=>{let a=(r!=null?r:[o!=null?o:[],s!=null?s:[]].flat()).map(h=>D(e,h));if(a.length===0)return null;let[c,[{x:f,y:u}]]=[at(a),a],m=n.slice(0,i).filter(h=>h===n[i]).length;return l`<g class="way">
      <polyline class="casing" points=${c} /><polyline points=${c} />
      <circle r="36" transform=${X(a[a.length-1])} />
      ${t.length>1&&ga({x:f-30+34*m,y:u-30},i+1)}
    </g>`})}var Id=(e,t,n)=>t.explorers[n].filter(o=>e.hexes[o].kind!=="camp").map(o=>D(e,o)).sort((o,s)=>o.x-s.x),ga=(e,t)=>l`<g transform=${X(e)}
    ><g class="numeral"><circle r="14" /><text y="6">${t}</text></g></g
  >`,Cn=(e,t)=>l`<g transform=${X(e)}
    ><g class="burst ${t}">
      <circle r="44" />
      ${Array.from({length:Ed},(n,o)=>l`<path d="M0-54v-${o%2?10:20}" transform="rotate(${o*360/Ed})" />`)}
    </g></g
  >`,$a=({x:e,y:t})=>({x:e,y:t-44}),xr=(e,t)=>l`<g transform="${X($a(e))} scale(0.75)"
    ><g class="popping"><${Ks} name=${t} /></g
  ></g>`,ha=(e,t,n)=>l`<g
    class="travelling"
    style=${{"--from":Se($a(e)),transform:Se($a(t))}}
    ><g transform="scale(${t.x>e.x?-.9:.9} 0.9)"><${Ks} name=${n} /></g
  ></g>`;var Bd=()=>wd()&&l`<${lt} glyph="silence" label=${d("broadcast.sound")} onClick=${ua} />`;function ya({client:e,table:t}){let[n,o]=w(!1),s=ge(t).length>0&&e.may("advise");return l`
    ${!t.view.result&&l`<${Bd} />`}
    ${Pn(t,"say")&&!s&&l`<${lt} glyph="heart" label=${d("reaction.send")} onClick=${()=>o(!0)} />`}
    ${n&&l`<${YA} ...${{client:e,table:t}} close=${()=>o(!1)} />`}
  `}function YA({client:e,table:t,close:n}){let o=O(null);return _(()=>{var c;let s=document.activeElement,r=o.current;(c=r==null?void 0:r.querySelector("button"))==null||c.focus();let i=({target:f})=>(r==null?void 0:r.contains(f))||n(),a=["pointerdown","focusin"];return a.forEach(f=>addEventListener(f,i,!0)),()=>{a.forEach(f=>removeEventListener(f,i,!0)),r!=null&&r.contains(document.activeElement)&&(s==null||s.focus())}},[]),l`<div
    ref=${o}
    class="reaction-tray"
    role="group"
    aria-label=${d("reaction.send")}
    onKeyDown=${({key:s})=>s==="Escape"&&n()}
  >
    <${Yo} ...${{client:e,table:t}} />
    <${lt} glyph="close" label=${d("common.close")} onClick=${n} />
  </div>`}function Od({client:e,table:t,rewind:n}){var g;let{view:o,role:s}=t;jf(e,t),vd(t);let r=Xe(t,n),[i,a]=[s.seats.length>0,(g=o.result)==null?void 0:g.winner],c=r&&o.result&&!n.past,f=s.seats.length===1&&s.seats[0]===a;function u(){var v;if(c)return{...oo(t),...f&&{text:d("ending.you_won")}};if(n.past)return r&&Sn(o,r);let y=(v=Mn(t))==null?void 0:v.goal;return r||y==="win"||y&&!i?oo(t):void 0}let m=t.story.awards.map(xd),h=s.seats.length===1&&m[s.seats[0]],p=(y,v)=>{var M;return{...y,player:void 0,note:(M=m[vn(o)[v]])==null?void 0:M.title}},$=u(),A=c&&a!==void 0&&(f||s.seats.length!==1);return l`
    <div class="banner" aria-hidden="true">
      ${($==null?void 0:$.text)&&$.kind!=="hope"&&l`<${Go} key=${$.text} ...${{view:o,caption:$}} />`}
    </div>
    <p class="unseen commentary" aria-live="polite">${$==null?void 0:$.text}</p>
    <div class="over-the-page">
      <${hd} table=${t} aside=${i&&!o.result} />
      ${c&&vn(o).length>0&&l`<div class=${U({ceremony:!0,ours:f})} aria-hidden="true">
          <h2><bdi>${$==null?void 0:$.text}</bdi></h2>
          ${h&&l`<p class="own-award"><strong>${d("award.yours",h)}</strong> ${h.feat}</p>`}
          <${eo} rows=${Ys(o).map(p)} />
        </div>`}
      ${A&&l`<${pd} colour=${o.colours[a]} />`}
    </div>
  `}var XA=["opens","prepares"];function Ld(e,{view:t,steps:n},o,s){var h,p,$;let[r,i]=w(null),a=((h=r==null?void 0:r.answer)==null?void 0:h.type)==="advice"?r.answer:void 0,c=o-((p=r==null?void 0:r.count)!=null?p:0),f=a&&c>0&&c<a.steps.length&&n.slice(o-c,o).every(({step:A},g)=>A===a.steps[g].step),u=r&&r.undos===t.undos&&(c===0||f);async function m(){let A={count:o,undos:t.undos};i(A);let g=await e.query({type:"advise",table:t.code,step_count:o});i(y=>y===A?{...A,answer:g}:y)}return _(()=>{r&&!u&&i(null)},[r,u]),_(()=>{s&&m()},[s&&o]),{ask:m,asked:!!u,answer:u?r.answer:void 0,done:c,line:u&&(($=a==null?void 0:a.choices)==null?void 0:$.slice(c))||[]}}function _r({table:{board:e,view:t},game:n,advice:{ask:o,asked:s,answer:r,done:i},label:a}){let c=O(null);_(()=>{var u;r&&((u=c.current)==null?void 0:u.scrollIntoView({block:"nearest"}))},[r]);function f(){if((r==null?void 0:r.type)==="refused")return gt(r);if((r==null?void 0:r.type)!=="advice")return d("study.thinking");let u=r.steps.slice(i).map(m=>{var h,p;return ru(e,m,(p=(h=n.decision)==null?void 0:h.drawn)==null?void 0:p.id)});return l`${d("study.advice",{steps:u.join(d("list.clause"))})}${" "}<strong
        >${VA(t,r.merits)}</strong
      >`}return s?l`<p ref=${c} class="advice" aria-live="polite">${f()}</p>`:l`<button onClick=${o}>${a}</button>`}function VA({seats:e},t=[]){let n=t.filter(({kind:o})=>W("merit",o)!==o).map(({kind:o,to:s,seat:r=0,items:i})=>d(`merit.${o}${XA.includes(o)&&!i?".free":""}`,{to:s,name:S(e[r]),items:Wt(i!=null?i:{})}));return n.length?d("coach.why",{merits:n.join(d("coach.and"))}):d("coach.no_merit")}var br=(e,t)=>Math.max(e.filter(n=>n.step_count<=t).length-1,0),ro=(e,t)=>e.slice(0,t+1).filter(({seat:n})=>n!==void 0).length,kr=(e,{percents:t=[]})=>it(t.map((n,o)=>`${S(e.seats[o])} ${n}%`));var[wa,In,Td,va,xa]=[300,84,30,9,14],ZA=7;function Nd({view:e,analysis:{standings:t,turning_points:n},count:o,onPick:s}){var $;let r=t.length-1,i=A=>A/(r||1)*wa,a=A=>(1-A)*In,c=br(t,o),f=i(1),u=($=[1,2,5,10,20,50,100].find(A=>r/A<=ZA))!=null?$:100,m=t.flatMap(({seat:A},g)=>A!==void 0&&ro(t,g)%u===0?g:[]);function h(A){var k;let g=t.map(L=>L.step_count),[y,v]=[g.filter(L=>L<o).pop(),g.find(L=>L>o)],M={ArrowLeft:y,ArrowDown:y,ArrowRight:v,ArrowUp:v,Home:g[0],End:g[r]};A.key in M&&(A.preventDefault(),s((k=M[A.key])!=null?k:o))}let p=A=>l`
    <g class="colour-${e.colours[A]}">
      <polyline
        points=${t.map(({chances:g},y)=>`${i(y)},${a(g[A])}`).join(" ")}
      />
      <use
        href="#${Pt(e,A)}"
        transform="translate(${i(c)} ${a(t[c].chances[A])+2}) scale(0.36)"
      />
    </g>
  `;return l`
    <svg
      class="chart"
      viewBox="${-Td} ${-va} ${wa+Td+va} ${In+va+xa}"
      role="slider"
      tabindex="0"
      aria-valuemin="0"
      aria-valuemax=${r}
      aria-valuenow=${c}
      aria-valuetext="${d("study.after",{turn:ro(t,c)})}: ${kr(e,t[c])}"
      onKeyDown=${h}
      aria-label=${d("study.chart")}
    >
      ${t.map(({step_count:A,seat:g},y)=>g!==void 0&&n.includes(A)&&l`<rect class="turning" x=${i(y-1)} width=${f} height=${In} />`)}
      ${[0,.5,1].map(A=>l`<path class="level" d="M0 ${a(A)}H${wa}" /><text x="-6" y=${a(A)+3}>${A*100}%</text>`)}
      <text x="-6" y=${In+xa-2}>${d("study.turn")}</text>
      ${m.map(A=>l`<text class="tick" x=${i(A)} y=${In+xa-2}>${ro(t,A)}</text>`)}
      <path class="now" d="M${i(c)} 0V${In}" />
      ${e.seats.map((A,g)=>p(g))}
      ${t.map(({step_count:A},g)=>l`<rect class="target" x=${i(g)-f/2} width=${f} height=${In} onClick=${()=>s(A)} />`)}
    </svg>
    <ul class="legend">
      ${e.seats.map((A,g)=>{var y;return l`<li><${nt} of=${e} seat=${g} /><bdi>${S(A)}</bdi>${(y=t[c].percents)==null?void 0:y[g]}%</li>`})}
    </ul>
  `}function Dd(e,{view:t}){var i,a;let[n,o]=w(null),s=!!e.may("analyse"),r=t.seats.filter(c=>c.out).length;return _(()=>{var c;!s||(c=t.game)!=null&&c.setup||e.query({type:"analyse",table:t.code}).then(f=>f.type==="analysis"&&o(f))},[s,(i=t.game)==null?void 0:i.turn,(a=t.game)==null?void 0:a.setup,t.status,r,e.state.server]),s&&(n!=null&&n.standings.length)?n:null}function Rd({view:e,analysis:{standings:t},count:n}){var r;let o=t[br(t,n)];if(e.result&&n===e.step_count&&e.result.reason!=="unfinished")return l`<div class="chances" />`;let s=`${d("study.chances")}: ${kr(e,o)}`;return l`
    <div class="chances" role="img" aria-label=${s} title=${d("study.chances")}>
      ${(r=o.percents)==null?void 0:r.map((i,a)=>l`<span class="colour-${e.colours[a]}" style=${{flexGrow:i}}
            ><span><${nt} of=${e} seat=${a} />${i}%</span></span
          >`)}
    </div>
  `}function _a({standings:e,turning_points:t}){return t.map(n=>{var u;let o=e.findIndex(m=>m.step_count===n&&m.seat!==void 0),[s,{percents:r=[],seat:i=0,swung:a=i}]=[e[o-1],e[o]],[c,f]=[(u=s.percents)==null?void 0:u[a],r[a]];return{start:s.step_count,turn:ro(e,o),seat:i,swung:a,from:c,to:f}})}function zd({view:e,analysis:t,count:n,onStep:o,onPick:s}){let r=_a(t).map(({start:i,turn:a,seat:c,swung:f,from:u,to:m})=>{let[h,p]=[S(e.seats[c]),S(e.seats[f])],$={turn:a,player:h,name:p,before:`${u}%`,after:`${m}%`};return l`
      <li key=${i}>
        <button class="plain" onClick=${()=>s(i)}>
          <${nt}
            of=${e}
            seat=${c}
          />${d(c===f?"study.swing":"study.swing.other",$)}
        </button>
      </li>
    `});return l`
    <div class="lines analysis" role="group" aria-label=${d("study.title")}>
      <${Nd} ...${{view:e,analysis:t,count:n}} onPick=${o} />
      ${r.length>0&&l`<h3>${d("study.turning_points")}</h3>
          <ol>
            ${r}
          </ol>`}
    </div>
  `}function io({key:e,code:t}){return/^[a-z]$/i.test(e)?e.toLowerCase():e.length===1&&e>"ɏ"&&/^Key[A-Z]$/.test(t)?t[3].toLowerCase():e}var JA={win:"star tent me",home:"tent west me",bear:"rival west bear",shoo:"west bear me",flee:"west me bear",walk_west:"floe west me",climb_west:"west rope me",swim_west:"floe west swimmer",island:"crag west me",set_out:"west me hut",lead:"west west me",catch_up:"me west me",ride_west:"west rider",ride_east:"rider east",ride_north:"north rider",ride_south:"south rider",sidestep:"north me south",step_back:"me east",fish:"fish fish me",stock:"loot plus me",block:"jag rival",draw:"plus floe",pave:"floe floe me",wait:"clock me",place_north:"north floe",place_middle:"east floe west",place_south:"south floe",place_west:"tent floe",place_east:"floe hut",start_north:"north me hut",start_middle:"me hut",start_south:"south me hut",fly_north:"north hut bear",fly_middle:"east hut bear",fly_south:"south hut bear"},Pd=["north","east","south","west"],tg={bear:.85,tent:.85,hut:.9,crag:.75},eg=42;function Ud({view:e,seat:t,suggestion:{idea:n,choices:o}}){var c;let s=(f,u,m=0)=>l`<use href="#${f}" transform="translate(0 ${m}) scale(${u})" />`,r=Pt(e,t);function i(f){var u,m,h,p;switch(f){case"me":return s(r,.9,4);case"rival":return s(Pt(e,(u=n.seat)!=null?u:t),.9,4);case"rider":return[s("floe",1.7,5),s(r,.75,0)];case"swimmer":return[s(r,.9,7),l`<path class="wave" d="M-21 8q5-7 10 0t11 0 11 0 10 0v17h-42z" />`];case"jag":return[s("floe",1.4),l`<path class="jag" d="M8-20l8 6-7 7 9 7-9 7 7 7-8 6" />`];case"loot":return s(Object.keys((h=(m=o.find(({gain:$})=>$))==null?void 0:m.gain)!=null?h:{})[0],1.4);case"star":return l`<path class="star" d="M0-19 5-6l14 1L8 4l4 14L0 10l-12 8 4-14-11-9 14-1z" />`;case"plus":return l`<path class="sign" d="M-9 0H9M0-9V9" />`;case"clock":return l`<path class="sign" d=${xe("clock")} transform="scale(1.5)" />`;default:return Pd.includes(f)?l`<path
          class="sign"
          d=${xe("arrow")}
          transform="rotate(${90*Pd.indexOf(f)}) scale(1.4)"
        />`:s(f,(p=tg[f])!=null?p:1.35,f==="tent"?5:0)}}let a=((c=JA[n.kind])!=null?c:"me").split(" ");return l`
    <svg class="idea-picture" viewBox="-70 -26 140 52" aria-hidden="true">
      ${a.map((f,u)=>l`<g transform="translate(${eg*(u-(a.length-1)/2)} 0)">${i(f)}</g>`)}
    </svg>
  `}var Fd=(e,{seats:t},{kind:n,seat:o=0})=>d(`${e}.${n}`,{name:S(t[o])}),Mr=(e,{idea:t})=>Fd("idea",e,t);function Wd(e,{deeds:t,choices:n}){let o=t.filter(({kind:c})=>c!=="end"||t.length===1).map(c=>Fd("deed",e,c)),[s,r]=[o.slice(0,-1).join(d("guide.comma")),o[o.length-1]],i=c=>n.reduce((f,{cost:u})=>{var m;return f+((m=u==null?void 0:u[c])!=null?m:0)},0),a=["rope","fish"].map(c=>[c,i(c)]).filter(([,c])=>c);return[d(s?"guide.story":"guide.story.short",{first:s,last:r}),a.length>0&&d("guide.cost",{items:Wt(Object.fromEntries(a))}),n.some(({airlift:c})=>c)&&d("guide.airlift")].filter(Boolean).join(" ")}var jd=(e,t)=>it(t.map(n=>Mr(e,n)));var ng=["move","flee","station","airlift"];function Hd(e,t){let{table:n,guide:o}=e,{active:s,shown:r,suggestions:i,playing:a}=o;if(!n.role.seats.some(f=>n.view.seats[f].guide))return{};let c=s&&l`<${og} ...${e} />`;if(!r){let f=i&&d("guide.offered",{ideas:jd(n.view,i)}),u=d(t&&!e.game.setup?"guide.pick.first":"guide.pick"),m=f&&l`${u} <span class="unseen">${f}</span>`;return{guide:{cards:c,invitation:m}}}return{guide:{cards:c},choices:[],newcomer:void 0,words:[d("guide.shown",{idea:Mr(n.view,r)}),Wd(n.view,r)],marks:()=>!a&&l`<${rg} ...${e} suggestion=${r} />`,row:l`
      <button class="primary" disabled=${a} onClick=${o.play}>
        <span class="face"><${H} name="play" /> ${d("guide.play")}</span>
      </button>
      <button class="plain" disabled=${a} onClick=${()=>o.pick()}>
        ${d("guide.by_hand")}
      </button>
    `}}function og({table:{view:e},game:t,guide:n}){var c;let{suggestions:o,shown:s,playing:r}=n;sg(n);function i(f,u){var p,$;let[m,h]=[Mr(e,f),f===s];return l`
      <button
        key=${u}
        class=${U({idea:!0,shown:h})}
        data-idea=${f.idea.kind}
        aria-label=${h?d("guide.play.named",{idea:m}):m}
        aria-keyshortcuts=${u+1}
        disabled=${r}
        onClick=${()=>n.press(f)}
      >
        <${Ud} ...${{view:e,suggestion:f}} seat=${($=(p=t.decision)==null?void 0:p.seat)!=null?$:t.turn} />
        <span class="idea-title">${m}</span>
        ${h&&!r&&l`<span class="idea-play"><${H} name="play" /></span>`}
      </button>
    `}let a=n.failed?l`<button onClick=${n.ask}>${d("guide.failed")}</button>`:l`<p>${d("guide.thinking")}</p>`;return l`
    <div class="ideas" role="group" aria-label=${d("guide.label")}>
      ${(c=o==null?void 0:o.map(i))!=null?c:a}
    </div>
  `}function sg({suggestions:e,shown:t,pick:n,press:o}){st(()=>{let s=({target:a},c=".hex")=>a instanceof Element&&a.closest(c);function r(a){if(a.repeat||a.ctrlKey||a.metaKey||a.altKey||s(a,"input")||document.querySelector("dialog"))return;let f=io(a),u=e==null?void 0:e[Number(f)-1];u?o(u):t&&(f==="Escape"||f.startsWith("Arrow")&&s(a))&&n()}let i=a=>t&&s(a)&&n();return addEventListener("keydown",r,!0),addEventListener("pointerdown",i,!0),()=>{removeEventListener("keydown",r,!0),removeEventListener("pointerdown",i,!0)}})}function rg({table:{board:e,view:t},game:n,suggestion:{choices:o,deeds:s}}){var p,$,A;let{drawn:r,seat:i=0}=(p=n.decision)!=null?p:{},a=o.find(({kind:g})=>g==="place"),c=o.filter(({kind:g},y)=>ng.includes(g)||s[y].kind.startsWith("ride")),f=c.filter(({to:g},y)=>!c.slice(y+1).some(({at:v})=>v===g)),u=o.filter(({kind:g})=>g==="divert").pop(),m=o.map(g=>({...g,cost:void 0})),h=o.flatMap(({at:g,to:y,path:v=[]})=>[g,y,...v]).filter(Boolean);return l`
    ${h.length>0&&!(($=n.decision)!=null&&$.at)&&l`<${ca} ...${{board:e,lit:h}} />`}
    ${r&&l`<${Lt} board=${e} hex=${a==null?void 0:a.to}>
        <${Ct} board=${e} id=${r.id} degrees=${((A=a==null?void 0:a.turned)!=null?A:0)*60} />
        <${fe} items=${r.items} />
      <//>`}
    ${f.map(({to:g})=>l`<${Lt} board=${e} hex=${g}><use class="arriving" href="#${Pt(t,i)}" /><//>`)}
    <${Lt} board=${e} hex=${u==null?void 0:u.to}><use class="arriving" href="#bear" y="10" /><//>
    <${$r} ...${{board:e,game:n}} line=${m} />
  `}var ig=600;function Gd(e,t,n){var A,g;let{code:o,revision:s,seats:r,clocks:i}=t.view,[a,c]=w({revision:-1}),u=n!==void 0&&!!r[n].guide&&ge(t).some(({kind:y})=>y!=="end"),m=a.playing||u&&a.revision===s?a:{revision:s};async function h(){let y={revision:s};c(y);let v=await e.query({type:"suggest",table:o,revision:s});c(M=>M===y?{revision:s,answer:v}:M)}_(()=>{u&&!a.playing&&h()},[u,s,a.playing]);async function p(){var y;if(!(!m.shown||m.playing||e.state.pending)){c({...m,playing:!0});for(let[v,{step:M,kind:k}]of m.shown.choices.entries())if(v>0&&k!=="end"&&!i&&await ag(),!(((y=e.state.table)==null?void 0:y.view.code)===o)||!await e.decide({revision:s+v},M))break;c({revision:-1})}}let $=y=>m.playing||c({...m,shown:y});return{active:u||!!m.playing,suggestions:((A=m.answer)==null?void 0:A.type)==="suggestions"?m.answer.suggestions:void 0,failed:((g=m.answer)==null?void 0:g.type)==="refused"&&m.answer.code!=="stale",shown:m.shown,playing:!!m.playing,ask:h,pick:$,play:p,press:y=>y===m.shown?p():$(y)}}var ag=()=>new Promise(e=>setTimeout(e,ig));var cg=600;function qd({table:{steps:e,view:t},seen:n,shown:o,onPick:s}){let r=Kt(()=>{let i=Math.max(e.length-cg,yn(t,e));return e.slice(i).map((a,c)=>({played:a,count:i+c+1})).filter(({played:a})=>_e(a)).reverse().map(({played:a,count:c})=>{var u;let f=(u=a.seat)!=null?u:0;return l`
          <li
            key=${c}
            class=${U({news:c>n,ahead:c>o})}
            onClick=${s&&(()=>s(c))}
          >
            <${nt} of=${t} seat=${f} />
            <span><bdi>${wn(t,a,c)}</bdi> ${to(a)}</span>
          </li>
        `})},[e,n,o,t.seats,mt.language]);return l`<ol class="lines move-list" tabindex="0" aria-label=${d("table.moves.label")}>
    ${r} ${t.options.quick_start&&l`<li class="quiet">${d("step.quick_start")}</li>`}
  </ol>`}var lg=900,[ug,fg]=[1600,2600];function Qd(e,{view:t,steps:n}){let[o,s]=w(1/0),[r,i]=w(null),[a,c]=w(!1),[f,u]=w(null),m=o>=t.step_count,h=Math.min(o,t.step_count),p=y=>s(y<t.step_count?y:1/0);function $(y,v){let M=y;for(;M>0&&n[M-1]&&!_e(n[M-1]);)M+=v;return Math.max(M,0)}let A=()=>Math.max($(h+1,1),yn(t,n)),g=()=>$($(h,-1)-1,-1);return _(()=>{if(m&&(o<1/0||r)&&(s(1/0),i(null),c(!1)),m)return;let y=!0;return e.query({type:"look_back",table:t.code,step_count:h}).then(v=>y&&v.type==="past"&&i(v)),()=>{y=!1}},[m||h,t.undos]),_(()=>{if(!a||m||(r==null?void 0:r.step_count)!==h)return;let y=f&&A()>f.to,v=y?fg:h===(f==null?void 0:f.from)?ug:lg,M=setTimeout(()=>p(y?1/0:A()),v);return()=>clearTimeout(M)},[a,o,r]),{past:m?null:r,live:m,count:h,playing:a,later:A,earlier:g,go:(y,v=!1)=>(p(y),c(v),u(null)),replay:(y,v)=>(p(y),c(!0),u({from:y,to:v}))}}function Kd({rewind:{live:e,count:t,playing:n,later:o,earlier:s,go:r},total:i,from:a}){return l`
    <div class="rewind">
      <${lt} glyph="back" label=${d("rewind.back")} onClick=${()=>r(s())} />
      <${lt}
        glyph=${n?"pause":"play"}
        label=${d(n?"rewind.pause":"rewind.play")}
        onClick=${()=>r(e?a:t,!n)}
      />
      <input
        type="range"
        min="0"
        max=${i}
        value=${t}
        aria-label=${d("rewind.slider")}
        onInput=${Ut(c=>r(Number(c)))}
      />
      <${lt}
        glyph="next"
        label=${d("rewind.next")}
        disabled=${e}
        onClick=${()=>r(o())}
      />
    </div>
  `}function Sr(e,t,n,o){let s=ba(t.width/n,e.width/3,e.width),r=s*e.height/e.width,i=t.x+(t.width-s)*o.x;return Ma(e,{x:i,y:t.y+(t.height-r)*o.y,width:s,height:r})}function Yd(e,t,n){let[o,s]=[t.x-n.x*t.width,t.y-n.y*t.height];return Ma(e,{...t,x:o,y:s})}function ka(e,t,{x:n,y:o}){return Ma(e,{...t,x:n-t.width/2,y:o-t.height/2})}function Ma(e,t){return{...t,x:ba(t.x,e.x,e.x+e.width-t.width),y:ba(t.y,e.y,e.y+e.height-t.height)}}var ba=(e,t,n)=>Math.min(Math.max(e,t),n);var Ca=8,dg={x:.5,y:.5};function Vd(e){let[t,n]=w(e),o=O({points:new Map,dragged:!1}).current,s=t.width<e.width;function r(c){var p;let[f,u]=[o.points.get(c.pointerId),Sa(c)],m=(p=[...o.points].find(([$])=>$!==c.pointerId))==null?void 0:p[1];if(!f||!(m||s)||!o.dragged&&!m&&Ea(f,u)<Ca)return;o.dragged=!0,o.points.set(c.pointerId,u);let h=c.currentTarget.getBoundingClientRect();if(m){let $=Ea(u,m)/Math.max(Ea(f,m),1);n(A=>Sr(e,A,$,Xd(h,m)))}else{let $={x:(u.x-f.x)/h.width,y:(u.y-f.y)/h.height};n(A=>Yd(e,A,$))}}let i=c=>o.points.delete(c.pointerId);return{sight:t,close:s,handlers:{onPointerMove:r,onPointerUp:i,onPointerCancel:i,onPointerLeave:i,onPointerDown(c){o.points.size===0&&(o.dragged=!1),o.points.set(c.pointerId,Sa(c))},onClickCapture(c){o.dragged&&c.detail&&c.stopPropagation()},onWheel(c){if(!c.ctrlKey&&!s)return;c.preventDefault();let f=Xd(c.currentTarget.getBoundingClientRect(),Sa(c));n(u=>Sr(e,u,Math.exp(-c.deltaY/300),f))}},look:c=>n(f=>ka(e,f,c)),showAll:()=>n(e),toggle:c=>n(s?e:ka(e,Sr(e,e,2,dg),c))}}var Sa=e=>({x:e.clientX,y:e.clientY}),Ea=(e,t)=>Math.hypot(e.x-t.x,e.y-t.y),Xd=(e,{x:t,y:n})=>({x:(t-e.x)/e.width,y:(n-e.y)/e.height});var Zd=["keydown","contextmenu","blur"];function Jd(e,t,n,{canLift:o,onLift:s,onPoint:r,onDrop:i}){let[a,c]=w(void 0),f=O(null),u=O(void 0),m=O(!1);function h({clientX:A,clientY:g,currentTarget:y}){let v=y.getBoundingClientRect(),M=t.width/v.width;return{x:t.x+(A-v.x)*M,y:t.y+(g-v.y)*M}}function p(){var A;(A=u.current)!=null&&A.over&&r(),u.current=void 0,c(void 0)}return st(()=>{if(!a)return;let A=()=>(u.current=void 0,c(void 0)),g=y=>y instanceof KeyboardEvent&&y.key!=="Escape"||A();return Zd.forEach(y=>addEventListener(y,g)),()=>(Zd.forEach(y=>removeEventListener(y,g)),A())},[a,n]),{carried:a,piece:f,handlers:{onPointerDown(A){p(),m.current=!1;let g=ei(e,h(A));A.isPrimary&&!A.button&&o(g)&&(u.current={down:A,from:g})},onPointerMove(A){var V;if(!u.current)return;if(!A.buttons)return p();A.stopPropagation();let{down:g,from:y,over:v}=u.current,M=Math.hypot(A.clientX-g.clientX,A.clientY-g.clientY);if(!v&&M<Ca)return;let k=h(A),L=u.current.over=ei(e,k);(V=f.current)==null||V.setAttribute("transform",X(k)),v?L!==v&&r(L,!0):(A.currentTarget.setPointerCapture(A.pointerId),m.current=!0,c(y),s(y))},onPointerUp(A){let[{from:g="",over:y=""}={},{x:v,y:M}]=[u.current,h(A)],k=v>t.x&&v<t.x+t.width&&M>t.y&&M<t.y+t.height;p(),y&&y!==g&&k&&i(g,y)},onPointerCancel:p,onClickCapture(A){m.current&&A.detail&&A.stopPropagation()}}}}function tm({board:e,game:t,choices:n,picker:{selection:o,preview:s,walking:r,leads:i=[]}}){var c;if(!o.origin)return[...new Set(o.leading)].map(f=>{var p;let u=i.find(({at:$})=>$===f),{spin:m,side:h="N"}=(p=n.find(({step:$})=>$===(u==null?void 0:u.step)))!=null?p:{};return l`<${Lt} ...${{board:e,hex:f}}
        >${qt("lead")}<g class="sign" transform="translate(-30 -32) scale(1.15)"
          ><circle r="16" /><path
            d=${xe(m==="cw"||m==="ccw"?m:"arrow")}
            transform="rotate(${Et(h)})" /></g
      ><//>`});let a=(c=i.find(({at:f,step:u})=>s?u===s.step:f===o.origin))==null?void 0:c.move;return!a||r?null:l`
    <${Lt} board=${e} hex=${a.to}>${qt("opened")}<//>
    <${De} board=${e} ...${a} look="opened" />
    <${so} ...${{board:e,game:t,way:a}} />
  `}function em({board:e,game:t,hex:n,why:o}){var m;let{way:s,crossing:r,ropes:i,fish:a}=typeof o=="object"?o.args:mg,[c,f]=((m=r==null?void 0:r.split(" "))!=null?m:[n,n]).map(h=>D(e,h)),u=xe("close");return l`
    ${s&&l`<${De} board=${e} path=${s.split(" ")} to=${n} look="barred" />`}
    ${s&&l`<${so} ...${{board:e,game:t}} way=${{to:n,cost:{rope:i,fish:a}}} lacking />`}
    <g class="missed" transform=${X({x:(c.x+f.x)/2,y:(c.y+f.y)/2})}>
      <circle r="14" /><path d=${u} transform="scale(0.8)" />
    </g>
  `}var mg={};var nm={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},pg={n:1,p:-1};function om(e,t,n,o){var a;if(o in nm){let[c,f]=nm[o],u=String.fromCharCode(n.charCodeAt(0)+c)+(Number(n.slice(1))+f);return e.includes(u)?u:n}let s=pg[o];if(!s)return;let r=s>0?e:[...e].reverse(),i=r.indexOf(n)+1;return(a=[...r.slice(i),...r.slice(0,i)].find(c=>t.has(c)))!=null?a:n}var hg=Xt(50);function sm({board:e,view:t,game:n,latest:o,choices:s,picker:r,camera:i,own:a,children:c}){let{selection:f,preview:u,look:m,why:h}=r,p=Object.keys(e.hexes),[$,A]=w(p[Math.floor(p.length/2)]),g=O(null),y=m?{choices:r.ways,selection:{origin:m.at,target:m.target,turned:0}}:{choices:s,selection:f},v=td(y.choices,y.selection),M=Gt(y.choices,y.selection),{carried:k,piece:L,handlers:V}=Jd(e,i.sight,t.revision,r),[Q,G]=$g(),K=i.sight.width/i.sight.height,q=Math.floor(Math.min(G.width,G.height*K));function C(N){var Y;if(N.ctrlKey||N.metaKey||N.altKey)return;let E=om(p,v,$,io(N));if(E)((Y=g.current)==null?void 0:Y.querySelector(`[data-hex="${E}"]`)).focus(),i.look(D(e,E)),r.onPoint(E);else if(N.key==="Enter"||N.key===" ")r.onTap($);else return;N.preventDefault()}let R=({pointerType:N,target:E})=>N==="mouse"&&!k&&r.onPoint(E.dataset.hex);function z(){var Y,At;let N=k&&(!r.walking||(u==null?void 0:u.kind)==="drift")&&n.floes[k];if(N)return l`<${Ct} board=${e} id=${N.id} degrees=${N.turned*60} />`;let E=`#${Pt(t,(At=(Y=n.decision)==null?void 0:Y.seat)!=null?At:0)}`;return k&&l`<use href=${E} transform="translate(0 -30) scale(1.7)" />`}return l`
    <div ref=${Q} class="board-area" style=${{"--shape":K}}>
      <div
        class=${U({board:!0,looking:m})}
        style=${{width:`${q}px`,height:`${Math.round(q/K)}px`,"--legible":Wu(i.sight,q)}}
        data-own=${a}
        ...${i.handlers}
      >
        <${Zs}
          ...${{board:e,game:n,latest:o}}
          colours=${t.colours}
          deciding=${s.length>0}
          figures=${t.figures}
          sight=${i.sight}
        >
          <${cd}
            ...${{board:e,game:n,preview:u,...y}}
            walking=${r.walking}
            barred=${r.barred}
          />
          ${f.missed&&l`<${em} ...${{board:e,game:n,why:h}} hex=${f.missed} />`}
          ${c}
          ${!m&&!f.missed&&l`<${tm} ...${{board:e,game:n,choices:s,picker:r}} />`}
        <//>
        <svg
          ref=${g}
          viewBox=${Wo(i.sight)}
          role="group"
          aria-label=${d("board.label")}
          ...${{onKeyDown:C,onPointerOver:R,...V}}
          onPointerLeave=${()=>r.onPoint()}
        >
          ${p.map(N=>{var E;return l`
              <polygon
                key=${N}
                class=${U({hex:!0,marked:v.has(N)})}
                data-hex=${N}
                points=${hg}
                transform=${X(D(e,N))}
                role="button"
                tabindex=${N===$?0:-1}
                aria-label=${nu(e,n,t.seats,N,M.filter(({to:Y})=>Y===N),{looking:!!m,leading:!!((E=f.leading)!=null&&E.includes(N))})}
                onFocus=${()=>A(N)}
                onClick=${Y=>r.onTap(N,Y)}
              />
            `})}
          <g ref=${L} class="carried">${z()}</g>
        </svg>
      </div>
    </div>
  `}function $g(){let e=O(null),[t,n]=w({width:0,height:0});return st(()=>{let o=e.current,s=()=>n(o.getBoundingClientRect()),r=new ResizeObserver(s);return s(),r.observe(o),()=>r.disconnect()},[]),[e,t]}function rm(e,t,n){let[o,s]=w(void 0),r=n&&`${n.at} ${n.seat}`;return _(()=>{var c;if(!n||!r)return s(void 0);let i=!0,a=n.seat===void 0?"drift":"move";return(c=e.look)==null||c.call(e,n.at,n.seat).then(f=>{i&&f.type==="sight"&&s({key:r,ways:f.ways.filter(({kind:u})=>u===a)})}),()=>{i=!1}},[r,r&&t]),(o==null?void 0:o.key)===r?o==null?void 0:o.ways:void 0}function im(e,t,n){let[o,s]=w({revision:-1,leads:[]}),r=o.revision===t;return _(()=>{var a;if(!n||r)return;let i=!0;return(a=e.scout)==null||a.call(e).then(c=>{i&&c.type==="leads"&&s({revision:t,leads:c.leads})}),()=>{i=!1}},[t,n]),n&&r?o.leads:void 0}function am({board:e,view:{revision:t},role:n},o,s,r){var Qt,me,pe,Jt,ce;let i=s.length>0,a=(me=i?(Qt=o.decision)==null?void 0:Qt.seat:n.seats[0])!=null?me:0,c=i&&((pe=o.decision)==null?void 0:pe.kind)==="turn",f=c&&!o.explorer_done&&!r.guided?o.explorers[a].filter(B=>e.hexes[B].kind!=="camp"):[],u={revision:t,selection:Jf(o,f)},[m,h]=w({...u,revision:-1}),p=m.revision===t&&i?m:u,{origin:$,half:A}=p.selection,g=s.filter(({kind:B})=>B==="rotate").map(({at:B})=>B),y=g.length>0&&!s.some(pr),v=g.includes($)&&A!=="explorer",M=im(r,t,y||v),k=y?M==null?void 0:M.map(({at:B})=>B):void 0,L={...p.selection,leading:k},[V,Q]=w(void 0),G=V&&Ag(o,V)?V:void 0;st(()=>Q(void 0),[i]),st(()=>{G||Q(void 0)},[G]);let K=rm(r,o,G),q=K!=null?K:[],C=G&&{...G,target:(Jt=q.find(({to:B})=>B===G.target))==null?void 0:Jt.to},R=B=>(Q(void 0),h({...u,selection:B})),z=B=>B!==p.preview&&h({...p,preview:B});function N(B){r.pending||(h({...p,preview:void 0,sent:B}),r.play(B.step))}async function E(B,ft){let yt=await r.explain(B.origin,ft);h(wt=>wt.selection===B?{...wt,why:yt}:wt)}let Y=(B,ft)=>r.look&&ed(o,B,a,ft),At=O(!1);function ke(B,ft){if(At.current&&ft&&jc(ft))return;if(At.current=!1,B===(C==null?void 0:C.at))return R(L),Q(Y(B,C));let yt=B!==(C==null?void 0:C.target)&&q.some(({to:es})=>es===B);if(C&&yt&&!f.includes(B))return Q({...C,target:B});if(!i)return Q(Y(B));if(C&&!Y(B))return R(L);let{play:wt,selection:Tt}=oa(s,L,B);if(C&&(wt||Tt.target!==L.target))return Q(void 0);if(At.current=!!wt,wt)return N(wt);let te=c&&!$,he=Tt.missed&&(te||B===L.missed)&&Y(B),Me=B===$&&!Tt.origin?Y(B,{seat:a}):void 0,Nt=he||(Me==null?void 0:Me.seat)!==void 0&&Me,ze=Nt?Ze(Tt):Tt;R(ze),Nt&&Q(Nt),Tt.missed&&(!Nt||te&&Nt.seat===void 0)&&E(ze,B)}return{selection:L,look:C,ways:q,peering:!!(C&&!K),why:p.why,barred:typeof p.why=="object"?(ce=p.why.args.way)==null?void 0:ce.split(" "):void 0,preview:r.pending&&p.sent||p.preview,stuck:y,leads:M,walking:C?C.seat!==void 0:A!=="floe"&&(f.includes($!=null?$:"")||Gt(s,L).some(({kind:B})=>B!=="drift")),onSelect:R,onPreview:z,onPlay:N,onTap:ke,onCancel:()=>R(Ze(L)),onPoint(B,ft){let yt=ft?{...L,half:void 0}:L,wt=C||L.target?[]:Gt(s,yt);z(wt.find(({to:Tt,path:te})=>te&&Tt===B))},canLift:B=>f.includes(B)||s.some(({at:ft,to:yt})=>yt&&ft===B),onLift:B=>R(hr(s,L,B)),onDrop(B,ft){let yt=hr(s,L,B),{play:wt,selection:Tt}=oa(s,{...yt,half:void 0},ft);if(wt)return N(wt);let te={...yt,half:yt.half&&"explorer"},he=Tt.target?{...te,target:ft}:{...te,missed:ft};R(he),he.missed&&E(he,ft)}}}var Ag=(e,{at:t,seat:n})=>n===void 0?t in e.floes:e.explorers[n].includes(t);function cm({board:e,team:t,colour:n}){let o=a=>e.hexes[a].kind==="camp",s=Object.keys(e.hexes).filter(a=>o(a)&&!t.includes(a)),r=[...new Set(t)].filter(a=>!o(a));function i(a,c){let{x:f,y:u}=D(e,a);return l`<path
      class="pointer"
      d="M-16 0 0-15v8h16V7H0v8z"
      transform=${X({x:f+c*Bt*.72,y:u})}
    />`}return l`<g class="goal colour-${n}">
    ${[...r,...s].map(a=>l`<${Lt} ...${{board:e,hex:a}}>${qt("own")}<//>`)}
    ${r.map(a=>i(a,-1))} ${s.map(a=>i(a,1))}
  </g>`}var lm={x:-33,y:-45,width:66,height:90,rx:8},um=()=>l`<g class="bag">
    <path
      d="M-24-18C-50 6-52 44-22 45h44C52 44 50 6 24-18l12-17q-10 6-18 1-9 6-18 1-9 5-18-1-8 5-18-1z"
    />
    <path class="fold" d="M-14-12q-9 10-11 22M15-12q8 9 10 19" />
    <path class="cord" d="M-25-18q25 8 50 0m0 0q13 4 12 19" />
    <use href="#floe" y="19" />
  </g>`,fm=()=>l`<g class="playing-card back">
    <rect ...${lm} />
    <path d="M0-20v40M-17-10l34 20M-17 10l34-20M-6-17l6 5 6-5M-6 17l6-5 6 5M-25-37h50v74h-50z" />
  </g>`,dm=({card:{items:e,island:t}})=>l`<g class="playing-card">
    <rect ...${lm} />
    ${t&&l`<path class="isle" d="M-26 38l9-13 10 3 9-9 13 9 5-2 6 12z" />`}
    <${fe} items=${e} alone=${!e.bear} />
  </g>`;function mm({board:e,drawn:{id:t,card:n},turned:o}){let{items:s}=e.cards[n],r=d("action.in_hand",{floe:Po(e,{id:t,turned:o}),items:Wt(s)});return l`
    <svg key=${t} class="in-hand" viewBox="-50 -50 182 100" role="img" aria-label=${r}>
      <g class="pulled"><${Ct} board=${e} id=${t} degrees=${o*60} /></g>
      <${um} />
      <g transform="translate(93 0) rotate(5)">
        <${fm} />
        <${dm} card=${e.cards[n]} />
      </g>
    </svg>
  `}var gg=3;function Er({table:{view:e},game:t},n,o){let[s,r]=yg(t,n,o);return d(`button.${s}`,{names:it(r.map(i=>S(e.seats[i])))})}function pm(e,t){let{kind:n,at:o,to:s,side:r,spin:i,cost:a={},gain:c={}}=e,[f,u]=[Wt(a),Wt(c)],m=i!=null?i:r&&!s?"off":void 0,h=d(m?`action.${n}.${m}`:`action.${n}`,{at:o,to:s});return it([!h.toLowerCase().includes(t.toLowerCase())&&t,h,r&&!s&&d(`side.${r}`),f&&d("action.pays",{items:f}),u&&d("action.gets",{items:u})].flatMap(p=>p||[]))}function Ia({explorers:e,decision:t},{kind:n,to:o=""}){let s=e.flatMap((i,a)=>i.includes(o)?a:[]),r=s.filter(i=>i!==(t==null?void 0:t.seat));return n!=="divert"?[]:r.length>0?r:s}function yg(e,t,n){var m,h;let{kind:o,at:s="",to:r,spin:i,cost:a={},gain:c={}}=t,f=(h=(m=e.decision)==null?void 0:m.seat)!=null?h:0,u=n.length>gg?".brief":"";switch(o){case"divert":{let p=Ia(e,t);return p.length>0?[p[0]===f?"divert.self":"divert.at",p]:[`divert.${r?r in e.floes?"floe":"island":"off"}${u}`,[]]}case"drift":{let p=e.explorers[f].includes(s)?"ride":"drift",$=!u&&de(t)==="onward";return[r?$?`${p}.west`:p:"drift.off",[]]}case"move":case"flee":{let p=n.filter(A=>A.kind===o).length===1,$=a.rope&&a.fish?"both":a.rope?"rope":"fish";return[p?o:`${o}.${$}${u}`,[]]}case"rotate":return[`rotate.${i}${u}`,[]];case"take":return[`take.${Object.keys(c)[0]}`,[]];case"draw":return[`draw${u}`,[]];default:return[o,[]]}}var wg=["move","take","fish"],vg=3;function hm({table:e,game:t,choices:n,picker:o,onUndo:s,children:r}){var K,q;let{board:i,view:a}=e,{selection:c,look:f,leads:u=[]}=o,m=(K=t.decision)==null?void 0:K.drawn,h=f||!m&&(c.target||c.origin&&!c.fixed),p=!t.explorer_done&&n.some(({kind:C})=>wg.includes(C)),$=Ve(n,c).sort((C,R)=>+(R.spin==="ccw")-+(C.spin==="ccw")),A=$.length>vg,g=(q=u.find(({at:C})=>C===c.origin))==null?void 0:q.step;function y(C){let{step:R,kind:z,airlift:N,path:E,spin:Y}=C,[At,ke]=[`${a.revision} ${R}`,()=>o.onPlay(C)],Qt=Er({table:e,game:t},C,$),me=l`<${xg} ...${{table:e,game:t,choice:C,crowded:A}} /><span class="word"
        >${z==="divert"?l`<${$t} name=${Qt} />`:Qt}</span
      >`;if(z==="end"&&p)return l`<${Le}
        key=${At}
        step=${R}
        label=${me}
        question=${d("action.end.early")}
        onConfirm=${ke}
      />`;let pe=!N&&(c.target||R===g||z==="take"&&t.explorer_done||n.length===1),Jt=E||Y,ce=()=>Jt&&o.onPreview(C),B=()=>Jt&&o.onPreview(),ft=u.some(yt=>yt.step===R);return l`
      <button
        key=${At}
        class=${U({primary:pe,grave:N,leading:ft,chase:z==="divert"})}
        data-step=${R}
        aria-label=${pm(C,Qt)}
        title=${ft?d("button.leading"):void 0}
        onClick=${ke}
        onPointerEnter=${ce}
        onPointerLeave=${B}
        onFocus=${ce}
        onBlur=${B}
      >
        ${me}
      </button>
    `}let v=(C,R)=>l`<${lt}
      class="square"
      glyph=${C}
      label=${d(`action.turn.${C}`)}
      onClick=${()=>o.onSelect(Qo(c,R))}
    />`,M=c.half==="floe"?"explorer":"floe",k=c.half&&!c.target&&l`<button
      key="half"
      class="other-half"
      data-half=${M}
      onClick=${()=>o.onSelect(sa(c))}
    >
      ${M==="floe"?l`<${pt} name="floe" />`:l`<${nt} of=${a} seat=${t.turn} />`}
      <span class="word">${d(`button.half.${M}`)}</span>
    </button>`,[L,V,Q]=h?["close","action.cancel",o.onCancel]:["undo","action.undo",s],G=m&&l`<${mm} ...${{board:i,drawn:m}} turned=${c.turned} />`;return n.length===0&&r?l`<div class="controls idle">${r}</div>`:!m&&!Q&&n.length===0?null:l`
    <div class="controls">
      ${G}${m&&n.length>0&&[v("ccw",-1),v("cw",1)]}
      ${$.map(y)}${k}
      ${Q?l`<button key=${V} class="plain way-back" onClick=${Q}>
              <${H} name=${L} /><span class="word">${d(V)}</span>
            </button>`:!m&&l`<span class="way-back" />`}
    </div>
  `}function xg({table:{board:e,view:t},game:n,choice:o,crowded:s}){let{kind:r,at:i="",side:a,spin:c,turned:f=0,cost:u={},gain:m={},airlift:h,exposed:p}=o,[$,A]=[u,m].map(k=>Object.keys(k).length>0),g=Ia(n,o),y=()=>l`<svg class="icon as-it-lies" viewBox="-50 -50 100 100">
      <${Ct} board=${e} id=${n.floes[i].id} degrees=${f*60} />
    </svg>`,v=c!=null?c:a?"arrow":!$&&!A&&"done",M=$&&!(s&&(A||r==="divert"));return l`
    <span class="face" aria-hidden="true">
      ${(h||p)&&l`<${H} name="warning" />`}
      ${r==="draw"?l`<${pt} name="floe" />`:v&&l`<${H} name=${v} turned=${a?Et(a):0} asItLies=${!!a} />`}
      ${c&&y()}
      ${g.map(k=>l`<${nt} of=${t} seat=${k} />`)}
      ${M&&l`<span class="due">−<${Xi} counts=${u} /></span>`}
      ${A&&l`<span>+<${Xi} counts=${m} /></span>`}
    </span>
  `}var ao=e=>document.querySelector(e),$m=()=>{var e;return(e=ao('.hex[tabindex="0"]'))==null?void 0:e.focus()};function Am({selection:e,onSelect:t,onCancel:n},o){let s=O(!1),r=O(null);st(()=>{var f;let i=document.activeElement===document.body&&!((f=r.current)!=null&&f.isConnected);s.current&&i&&$m();function a(u){var p;if(s.current=!0,u.target instanceof Element&&u.target.closest("input")||ao("dialog")||u.ctrlKey||u.metaKey||u.altKey)return;let h={Escape:n,r:()=>ao(".in-hand")&&t(Qo(e,u.shiftKey?-1:1)),u:o,e:()=>{var $;return($=ao('[data-step="end"]'))==null?void 0:$.click()},a:()=>{var $,A;return(A=($=ao(".controls .primary, .extras .primary"))!=null?$:ao(".controls button, .offer button, .extras button, .extras a"))==null?void 0:A.focus()},b:$m};(p=h[io(u)])==null||p.call(h)}let c=[["focusin",()=>r.current=document.activeElement],["keydown",a],["pointerdown",()=>s.current=!1]];return c.forEach(([u,m])=>addEventListener(u,m,!0)),()=>c.forEach(([u,m])=>removeEventListener(u,m,!0))})}function gm({game:e,picker:{selection:t,walking:n,look:o}}){let s=!o&&t.origin&&(n?"explorer":"floe");return l`<ul class="halves">
    ${Object.entries({floe:e.floe_done,explorer:e.explorer_done}).map(([r,i])=>l`<li class=${U({done:i,"in-use":r===s&&!i})} data-half=${r}>
          <span class="tick-box">${i&&l`<${H} name="done" />`}</span>
          <span aria-hidden="true">${d(`half.${r}`)}</span>
          <span class="unseen">${d(`half.${r}.${i?"done":"open"}`)}</span>
        </li>`)}
  </ul>`}function ym(e){var a;let{game:t,choices:n,picker:o}=e,{selection:s}=o,r=(a=t.decision)==null?void 0:a.kind;if(s.target){if(r==="place")return d("advice.turn_floe");let c=Ve(n,s);return c.length===1?d("advice.confirm"):d(be(c,"divert")?"advice.bear.either":"advice.prices")}return r==="bear"&&be(n,"divert")!==be(n,"flee")?d(be(n,"flee")?"advice.bear.flee":"advice.bear.divert"):r!=="turn"?d(`advice.${r}`):(s.origin?o.walking?[_g(Gt(n,s))]:bg(e):kg(e)).map(c=>d(c)).join(" ")}function wm(e){let{selection:t,preview:n}=e.picker,o=t.target?Ve(e.choices,t):[];if(o.length<2)return Ci(n!=null?n:o[0]);let s=o.filter(({airlift:a,exposed:c})=>a||c);if(s.length===0)return Ci(n);let r=s.find(({airlift:a})=>a),i=s.filter(({airlift:a})=>!!a==!!r).map(a=>d("warning.label",{label:Er(e,a,o)})).join(d("look.or"));return d(r?"warning.airlift.named":"warning.exposed.named",{labels:i})}var be=(e,...t)=>e.some(({kind:n})=>t.includes(n));function _g(e){return e.length===0?"prompt.stranded":e.every(t=>de(t)==="back")?"prompt.reach.back":"prompt.reach"}function bg({choices:e,picker:{selection:t,leads:n=[]}}){let o=Ve(e,t),s=be(o,"drift","recycle");if(!be(o,"rotate"))return[s?"prompt.drift":"prompt.take"];let r=n.find(({at:i})=>i===t.origin);return r?[r.move?"prompt.lead":"prompt.lead.ride"]:[s?"prompt.steer":"prompt.steer.blocked"]}function kg({game:e,choices:t,picker:{stuck:n,leads:o}}){let s=t.filter(({kind:i})=>i==="move");if(be(t,"end"))return t.length===1?["advice.end"]:s.length===0?["advice.last"]:[s.some(a=>de(a)==="onward")?"advice.explorer_left":"prompt.no_way_west"];let r=e.explorer_done&&be(t,"take")?["prompt.take_first"]:[];return n&&(o!=null&&o.length)?[...r,e.explorer_done?"prompt.leads.later":"prompt.leads"]:n&&o&&!e.explorer_done?["prompt.leads.none"]:be(t,"rotate","drift")?s.length>0?["advice.both.no_draw"]:[...r,be(t,"draw","recycle")?"advice.floe_left":"advice.floe_left.no_draw"]:[...r,s.length?"prompt.draw.or":"prompt.draw"]}var Mg=700;function vm({pending:e,words:t,headline:n,remark:o,tip:s,newcomer:r,compact:i,...a}){var q,C,R,z,N;let{table:c,game:f,choices:u,picker:m}=a,{why:h,look:p}=m,{view:$,role:A}=c,g=(R=(q=f.decision)==null?void 0:q.seat)!=null?R:(C=$.result)==null?void 0:C.winner,[y,v]=t!=null?t:Cg(a),M=t||(z=f.decision)!=null&&z.at?y:n!=null?n:y,k=(typeof h=="object"?gt(h):h)||wm(a),L=Sg(e),V=!i&&u.length>0&&((N=f.decision)==null?void 0:N.kind)==="turn",Q=A.seats.map(E=>$.seats[E].out);function G(){if(L)return l`<span class="caution pending">${d("prompt.pending")}</span>`;if(k)return[t&&!p&&`${v} `,l`<span class="caution">${k}</span>`];if(p)return Eg(a,p);if(!t&&!$.result&&Q.length>0&&Q.every(Boolean))return d(`prompt.out.${Q[0]}`);if(r===void 0||o&&u.length>0)return o||v;let E=d(`colour.${$.colours[r]}`);return d(g===r?"prompt.goal":"prompt.goal.waiting",{colour:E})}let K=L?l`<${H} name="clock" />`:g===void 0?l`<${pt} name="floe" />`:l`<${nt} of=${$} seat=${g} />`;return l`
    <div class=${U({prompt:!0,acting:V})}>
      ${K}${V&&l`<${gm} ...${{game:f,picker:m}} />`}
      <div role="status">
        <strong>${M}</strong>${" "}<span class="sequel">${G()}</span>
        ${s&&!k&&!L&&l`${" "}<span class="tip"><${H} name="bulb" />${d(`tip.${s}`)}</span>`}
      </div>
    </div>
  `}function Sg(e){let[t,n]=w(!1);return _(()=>{if(!e)return n(!1);let o=setTimeout(()=>n(!0),Mg);return()=>clearTimeout(o)},[e]),e&&t}function Eg({table:{board:e,view:t,role:n},picker:{ways:o,peering:s}},{at:r,seat:i,target:a}){if(s)return"";let c=o.filter(({kind:p})=>p==="move"),f=c.filter(({to:p})=>p===a).map(({cost:p={}})=>Wt(p));if(f.length>0){let p=f.join(d("look.or"));return d(p?"look.way":"look.way.free",{at:r,to:a,cost:p})}if(i===void 0){let p=o.filter(({side:$})=>$).map(({to:$})=>$!=null?$:d("look.off"));return p.length?d("look.floe",{at:r,to:p.join(d("look.or"))}):d("look.stuck",{at:r})}let m=n.seats.length===1&&n.seats[0]===i?d("look.yours"):d("look.theirs",{name:S(t.seats[i])});if(e.hexes[r].kind==="camp")return d("look.home",{who:m});let h=new Set(c.map(({to:p})=>p)).size;return h?d("look.reach",{who:m,count:h}):d("look.stranded",{who:m})}function Cg(e){let{table:{view:t,role:n},game:o,choices:s}=e,{decision:r}=o;if(!r)return Ws(t);let i=S(t.seats[r.seat]);if(!n.seats.includes(r.seat)||t.seats[r.seat].out){let c=(o.turn+1)%t.seats.length,f=!o.setup&&n.seats.includes(c)&&!t.seats[c].out,u=d(`prompt.theirs.${r.kind}`,{name:i,at:r.at});return[f?`${u} ${d("prompt.next")}`:u,d("prompt.think")]}let a=r.at?"prompt.bear":"prompt.ours";return[d(n.seats.length>1?`${a}.named`:a,{name:i,at:r.at}),s.length?ym(e):""]}function xm(e,t){var p,$,A,g;let{table:n,choices:o,picker:s}=e,{origin:r,target:i,missed:a}=s.selection,f=[o.length>0&&n.view.revision,r,i,a,(p=s.look)==null?void 0:p.at,($=s.look)==null?void 0:$.target].join(),u=O({});if(!t||i||a||s.why)return;if(u.current.moment!==f&&(u.current={}),u.current.tip)return u.current.tip;let m=(g=(A=I("tips"))==null?void 0:A.split(" "))!=null?g:[],h=Ig(e).find(y=>!m.includes(y));return h&&j("tips",[...m,h].join(" ")),u.current={moment:f,tip:h},h}function Ig({table:{board:e,view:t},game:n,choices:o,picker:s}){var f,u,m,h;let{kind:r,drawn:i}=o.length>0&&n.decision||{},a=(u=(f=s.look)==null?void 0:f.at)!=null?u:r==="turn"&&s.selection.origin;if(a){let p=s.look?s.ways:Gt(o,s.selection);return((h=e.floes[(m=n.floes[a])==null?void 0:m.id])==null?void 0:h.length)>0||p.some(({cost:A})=>A==null?void 0:A.rope)?["jagged"]:[]}if(i)return Object.entries(e.cards[i.card].items).filter(([$,A])=>{var g;return A>((g=i.items[$])!=null?g:0)}).map(([$])=>`no_${$}`);if(r!=="turn")return[];let c=Object.values(n.items).some(({bear:p})=>p);return[...n.supply.fish?[]:["no_fish"],...c?[t.options.rules===1?"bear.free":"bear"]:[]]}var Bg=({x:e,y:t,width:n,height:o})=>({x:e+n/2,y:t+o/2});function _m({table:e,game:t,latest:n,choices:o,player:s,now:r,top:i,waiting:a=o.length>0,underWay:c=o.length>0,newcomer:f,advised:u,words:m,headline:h,remark:p,offers:$,guide:A,row:g,extras:y,marks:v,children:M}){var Tt,te,he,Me;let{board:k,view:L}=e,V=am(e,t,o,s),{selection:Q,look:G}=V;_(()=>{var Nt;(u==null?void 0:u.kind)==="place"&&V.onSelect({...Ze(Q),target:u.to,turned:(Nt=u.turned)!=null?Nt:0})},[u]);let K=Vd(Kt(()=>St(k),[k])),{kind:q,at:C}=(Tt=t.decision)!=null?Tt:{};_(()=>{q==="bear"&&C?K.look(D(k,C)):q!=="turn"&&o.length>0&&K.showAll()},[q,C,o.length>0]);let R=(te=t.explorers[e.role.seats[0]])!=null?te:[],z=(he=G==null?void 0:G.at)!=null?he:Q.origin,N=z!=null?z:R.find(Nt=>k.hexes[Nt].kind!=="camp"),E=l`<${lt}
    glyph=${K.close?"shrink":"magnify"}
    label=${d(K.close?"board.shrink":"board.magnify")}
    onClick=${()=>K.toggle(N?D(k,N):Bg(K.sight))}
  />`,Y=o.length===1&&o[0].kind==="end"&&!s.undo,At=O(-1);_(()=>{!Y||s.pending||At.current===L.revision||(At.current=L.revision,V.onPlay(o[0]))},[Y,s.pending,L.revision]),Am(V,s.undo);let ke=((Me=t.decision)==null?void 0:Me.seat)===f&&(q!=="turn"||t.floe_done||t.explorer_done),Qt=z||ke||t.setup||u?void 0:f,me=Qt!==void 0&&l`<${cm} board=${k} team=${t.explorers[Qt]} colour=${L.colours[Qt]} />`,pe={table:e,game:t,choices:o,picker:V},Jt=!!(Q.target||Q.origin&&!Q.fixed),ce=p||!Jt&&(A==null?void 0:A.invitation),B=!!G||!ce&&(!A||Jt),ft=xm(pe,!!s.look&&!me&&!u&&B),{seats:yt}=e.role,wt=yt.length===1?yt[0]:yt.find(Nt=>{var ze;return Nt===((ze=t.decision)==null?void 0:ze.seat)});return l`
    <main class="match" data-revision=${L.revision} aria-busy=${s.pending}>
      <div class=${U({"one-screen":!0,"under-way":c,guided:A})}>
        ${i(E)}
        <${_f} ...${{table:e,game:t,now:r}} />
        <${sm} ...${{board:k,view:L,game:t,latest:n,choices:o,picker:V,camera:K,own:wt}}>
          ${me}${v({...Q,origin:z})}
        <//>
        <section class=${U({decision:!0,ours:a})}>
          <${vm}
            ...${{...pe,words:m,headline:h,tip:ft}}
            remark=${ce}
            compact=${!!(A!=null&&A.cards)&&!Jt}
            newcomer=${Qt}
            pending=${s.pending}
          />
          ${$}${!Jt&&(A==null?void 0:A.cards)}
          <${hm} ...${pe} onUndo=${s.undo}>${g}<//>
        </section>
      </div>
      <div class="extras">${y}</div>
      <${ar} board=${k} game=${t} />
      ${M}
    </main>
  `}function bm({client:e,table:t,game:n,watching:o,rewind:s,advice:r}){let{view:i}=t,{past:a,count:c}=s,f=mr(e,t),u=e.may("branch")&&l`<${Og} ...${{client:e,table:t,count:c}} />`;return a?l`<div class="actions">
      ${u}
      ${a.game.decision&&e.may("advise")&&l`<${_r} label=${d("study.ask")} ...${{table:t,game:n,advice:r}} />`}
    </div>`:i.result&&[i.result.reason==="unfinished"&&l`<div class="actions">${u}</div>`,l`<${Zf} ...${{client:e,table:t,watching:o,review:f,rewind:s}} />`]}function Og({client:e,table:{view:t,role:n},count:o}){let[[s,r],[i,a]]=[w(!1),Yt()];if(!s)return ut("study.branch",()=>r(!0));let c=f=>{let m=n.seats.includes(f)&&!e.identity.me&&t.seats[f].name||Ps(zt());a(()=>e.make({type:"branch",table:t.code,step_count:o,name:m,seat:f}))};return l`
    <span class="asking" role="group" aria-label=${d("study.branch.as")}>
      <span>${d("study.branch.as")}</span>
      ${t.seats.map((f,u)=>l`<button disabled=${i||!e.connected} onClick=${()=>c(u)}>
            <${nt} of=${t} seat=${u} /><bdi>${S(f)}</bdi>
          </button>`)}
      ${ut("action.cancel",()=>r(!1))}
    </span>
  `}function km({client:e,table:t,game:n,watching:o,top:s}){var Nt,ze,es,Ra;let{board:r,view:i,role:a,steps:c}=t,f=Qd(e,t),{past:u}=f,m=Dd(e,t),h=!!(m&&_a(m).some(({start:dt})=>dt===(u==null?void 0:u.step_count))),p=Ld(e,t,(Nt=u==null?void 0:u.step_count)!=null?Nt:i.step_count,h&&!!e.may("advise")),[[$,A],[g,y]]=[w(""),Hs(t)],[v,M]=w(!1),k=a.seats.find(dt=>{var ee;return dt===((ee=n.decision)==null?void 0:ee.seat)}),L=Bi(c,k!=null?k:a.seats[0]);ma(e,t),dd(!i.result);let V=Gd(e,t,k),Q={pending:e.state.pending,play:dt=>e.decide(i,dt),undo:!u&&a.seats.includes((ze=i.may_undo)!=null?ze:-1)?()=>e.decide(i):void 0,async explain(dt,ee){let ns=await e.query({type:"explain",table:i.code,at:dt,to:ee});return ns.type==="refused"?ns:""},look:(dt,ee)=>e.query({type:"look",table:i.code,at:dt,seat:ee,step_count:u==null?void 0:u.step_count}),scout:()=>e.query({type:"scout",table:i.code})},G=(es=u==null?void 0:u.step_count)!=null?es:c.length,K=u?c.slice(Math.max(G-1,0),G):t.latest,q=K.filter(_e).slice(-3).map(dt=>`${wn(i,dt,G)} ${to(dt)}`);function C({origin:dt,target:ee}){var za;if(p.line.length>0)return l`<${$r} board=${r} game=${(za=u==null?void 0:u.game)!=null?za:n} line=${p.line} />`;let ns=i.result?[]:c.slice(Math.max(L,yn(i,c))),Xm=dt||ee?[]:u?K:ns;return l`<${ld} board=${r} colours=${i.colours} steps=${Xm} />`}let R=i.result||L===c.length?0:L,z=a.seats.length>0&&!i.result,N=m&&!z&&l`<${Rd} ...${{view:i,analysis:m}} count=${f.count} />`,E=[(!z||!f.live)&&l`<${Kd} ...${{rewind:f,from:R}} total=${i.step_count} />`,u&&N,l`<${bm}
      ...${{client:e,table:t,watching:o,rewind:f,advice:p}}
      game=${(Ra=u==null?void 0:u.game)!=null?Ra:n}
    />`,!u&&N],Y=u&&d("rewind.showing",{count:u.step_count,total:i.step_count}),At=ge(t).length>0,ke=!u&&At&&!V.active&&e.may("advise"),Qt=ke&&ge(t).length>1&&l`<${lt} glyph="bulb" label=${d("study.hint")} onClick=${p.ask} />`;function me(){return u||i.result?null:z?k===void 0?ou(i,c,Math.max(L,Bi(c))):ke&&p.asked&&l`<${_r} ...${{table:t,game:n,advice:p}} />`:l`<${ta} table=${t} bare /><span class="otherwise"
          >${d("prompt.watching")} ${d("prompt.think")}</span
        >`}function pe(){return u?l`<button class="primary" onClick=${()=>f.go(1/0)}>
        ${d(i.result?"rewind.end":"rewind.live")}
      </button>`:i.result?l`<${Vf} ...${{client:e,table:t,watching:o}} />`:!z&&l`<${Yo} ...${{client:e,table:t}} />`}let Jt=i.result?!u&&l`<${$f} ...${{client:e,table:t}} />`:l`<${sr} ...${{client:e,table:t,watching:o}} />`,ce=u?{game:u.game,choices:[],table:{...t,view:Tg(i,u.step_count)},words:At?[d("rewind.ours"),Y]:[Y,q.join(" ")]}:{game:n,choices:ge(t),advised:p.line[0],newcomer:z?Lg(t,k):void 0},B=(dt,ee)=>(f.go(dt,ee),scrollTo(0,0)),ft=l`<${qd}
    ...${{table:t,seen:L}}
    shown=${f.count}
    onPick=${B}
  />`,yt=l`<button class="plain" onClick=${()=>B(R,!0)}>
    <${H} name="play" />${d("rewind.play")}
  </button>`,wt=l`<${qs} ...${{client:e,table:t,onSeen:y}} />`,Tt={moves:{title:d("table.moves"),content:[z&&yt,ft]},...gn(t)&&{chat:{title:d("chat.title"),content:!v&&wt,unread:g}},...m&&{study:{title:d("study.title"),content:l`<${zd}
          ...${{view:i,analysis:m}}
          count=${f.count}
          onStep=${f.go}
          onPick=${B}
        />`}}},te=i.spectators>0||i.seats.some(({level:dt},ee)=>!dt&&!a.seats.includes(ee)),he=gn(t)&&(te||g>0)&&l`<${Gs} unread=${g} onClick=${()=>M(!0)} />`,Me=a.seats.length>0&&l`<${ya} ...${{client:e,table:t}} />`;return l`
    <${_m}
      ...${{table:t,latest:K,player:Q,extras:E,waiting:At,offers:Jt,...ce}}
      marks=${dt=>[C(dt),l`<${Aa} ...${{table:t,rewind:f}} />`]}
      remark=${me()}
      row=${pe()}
      underWay=${z&&!u}
      top=${dt=>s([Me,he,Qt,dt])}
      now=${()=>e.now()}
      ...${z&&!u&&Hd({table:t,game:n,guide:V},ce.newcomer!==void 0)}
    >
      <${md} panels=${Tt} picked=${$} onPick=${A} />
    <//>
    <${Od} ...${{client:e,table:t,rewind:f}} />
    ${v&&l`<${rt} title=${d("chat.title")} onClose=${()=>M(!1)}><div class="panel">${wt}</div><//>`}
    <p class="unseen announcer" aria-live="polite">${u?"":q.join(" ")}</p>
  `}function Lg({view:e,role:t,steps:n},o=t.seats[0]){let s=n.length===e.step_count&&!e.seats[o].out,r=n.some(i=>i.kind==="end"&&i.seat===o);return s&&!r?o:void 0}function Tg(e,t){let n=e.seats.map(o=>{var s;return((s=o.out_at)!=null?s:e.step_count)<t?o:{...o,out:void 0}});return{...e,seats:n}}function Mm(e,{name:t,has_pin:n}){let[o,s]=w(null),r=()=>s(null);async function i(a,c){n?s([a,c]):(await e.tell(a)).type!=="refused"&&c()}return[i,o&&l`<${Ng} ...${{client:e,name:t,waiting:o,close:r}} />`]}function Ng({client:e,name:t,waiting:[n,o],close:s}){let[r,i]=w(null);async function a(c){i(null);let f=await e.query({...n,current_pin:c});if(f.type==="refused")return i(f);s(),o()}return l`<${rt} title=${d("account.confirm.title",{name:t})} onClose=${s}>
    <${An}
      focused
      label=${d("account.current_pin")}
      action=${d("account.confirm")}
      onPin=${a}
    />
    <p class="caution" role="status">${r&&gt(r)}</p>
    <p class="quiet">${d("account.confirm.forgot")}</p>
  <//>`}function sI({client:e,own:t}){let{token:n,name:o,has_pin:s}=t,[r,i]=w(""),a=se(e,{type:"list_devices",token:n},t),c=(a==null?void 0:a.type)==="devices"?a.devices:[],f=()=>i(""),[u,m]=Mm(e,t),h=()=>e.identity.leave(t).then(()=>ne("./")),p=()=>u({type:"erase",token:n},h),$=!s&&c.length<2;return l`
    <section class="card">
      <h2>${d("account.title",{name:o})}</h2>
      <div class="actions">
        ${ut("who.title",()=>i("who"))}${ut("account.rename",()=>i("rename"))}
      </div>
      <${Rg} ...${{own:t,confirmed:u}} others=${c.length>1} />
      <h3>${d("account.devices")}</h3>
      <ul class="devices">
        ${c.map(A=>l`<${zg} key=${A.device} ...${{client:e,own:t,device:A,confirmed:u}} />`)}
      </ul>
      <div class="actions">
        <${Ba} ...${{client:e,token:n}} />
        <${Pg} ...${{client:e,own:t}} />
        <${Le}
          label=${d("account.sign_out")}
          question=${d($?"account.sign_out.stranded":"account.sign_out.sure",{name:o})}
          onConfirm=${h}
        />
        ${Ht("account.erase",p)}
      </div>
    </section>
    ${m}
    ${r==="rename"&&l`<${Dg} ...${{client:e,own:t,close:f}} other=${()=>i("other")} />`}
    ${["who","other"].includes(r)&&l`<${Gi} ...${{client:e,close:f}} newcomer=${r==="other"} onChosen=${()=>ne("./")} />`}
  `}function Dg({client:e,own:{token:t,name:n},close:o,other:s}){async function r(i){let{type:a}=await e.tell({type:"rename_player",token:t,name:i});a==="you"&&o()}return l`<${rt} title=${d("account.rename")} onClose=${o}>
    <p>${d("account.rename.does",{name:n})}</p>
    <${ie}
      label=${d("account.new_name")}
      name=${n}
      action=${d("common.save")}
      onName=${r}
    />
    <button class="plain" onClick=${s}>${d("account.not_me",{name:n})}</button>
  <//>`}function Rg({own:{token:e,has_pin:t},confirmed:n,others:o}){let[[s,r],[i,a]]=[w(!1),w(!0)],c=!!t&&o;function f(m){let h=!!m&&c&&i;r(!1),n({type:"set_pin",token:e,pin:m,sign_out_others:h},()=>r(!0))}let u=t?s?"account.pin_saved":"account.has_pin":"account.why_pin";return l`
    <${An}
      label=${d(t?"account.new_pin":"account.pin")}
      action=${d("common.save")}
      onPin=${f}
    />
    ${c&&l`<label class="tick"><input type="checkbox" checked=${i} onChange=${()=>a(!i)} />${d("account.sign_out_others")}</label>`}
    <div class="actions">
      <span class="quiet" role="status">${d(u)}</span>
      ${t&&Ht("account.drop_pin",()=>f())}
    </div>
  `}function zg({client:e,own:{token:t},device:{device:n,label:o,seen:s,this:r},confirmed:i}){let a=o!=null?o:d("account.unknown_device"),c=s&&d("account.seen",{date:Ho(s)}),f=()=>i({type:"remove_device",token:t,device:n},()=>e.identity.refresh());return l`<li>
    <span><bdi>${a}</bdi> <small class="quiet">${r?d("account.this"):c}</small></span>
    ${!r&&l`<${Le} label=${d("account.remove")} question=${d("account.remove.sure",{name:a})} onConfirm=${f} />`}
  </li>`}function Pg({client:e,own:{token:t}}){var s;let n=(s=e.state.server)==null?void 0:s.named_url;if(!n||location.href.startsWith(n))return null;async function o(){let r=await e.tell({type:"invite",token:t});r.type==="invitation"&&location.assign(`${n}#player=${r.invitation}`)}return l`<button onClick=${o}>
    ${d("account.lasting",{address:new URL(n).hostname})}
  </button>`}function Ba({client:e,token:t,link:n="./"}){let[o,s]=w(""),{server:r}=e.state;async function i(){let a=await e.tell({type:"invite",token:t});a.type==="invitation"&&s(a.invitation)}return[ut(n==="./"?"account.add_device":"menu.move_seat",i),o&&r&&l`<${bn}
        label=${d("account.device_link")}
        link=${le(r,`${n}#player=${o}`)}
      />`]}function Sm({client:e,table:{view:t,role:n},seat:o,close:s}){let[r,i]=[e.may("guide",o),!t.seats[o].guide];if(!r||t.status!=="playing")return null;async function a(){s(),await(r==null?void 0:r({guide:i}))&&n.seats.includes(o)&&j("unguided",i?"":"on")}return l`<button onClick=${a}>${d(i?"guide.on":"guide.off")}</button>`}var Oa=(e,t)=>e&&(()=>(t(),e()));function Em(e){let{client:t,table:n,server:o,close:s}=e,{code:r,status:i,seats:a,clocks:c,rated:f,event:u,spectators:m,spectators_muted:h}=n.view,p=O(i);return _(()=>{i!==p.current&&s()},[i]),l`
    ${n.view.game&&l`<${ar} board=${n.board} game=${n.view.game} />`}
    <ul class="seats">
      ${a.map(({kind:$},A)=>$!=="empty"&&l`<${Ug} ...${e} seat=${A} />`)}
    </ul>
    <p class="quiet">
      ${js(n.view)}
      ${i==="playing"&&(f!=null&&f.length)&&!u?` ${d("menu.rated")}`:""}
    </p>
    <div class="actions">
      ${Ht("menu.draw",Oa(t.may("offer_draw"),s))}
      ${ut(c!=null&&c.paused?"menu.resume":"menu.pause",t.may("pause"),{paused:!(c!=null&&c.paused)})}
      ${ut(h?"menu.unmute_spectators":"menu.mute_spectators",t.may("mute"),{muted:!h})}
      ${Ht("menu.close",Oa(t.may("close"),s))}
    </div>
    <h3>${d("menu.share")}</h3>
    <p>
      <span class="code">${r}</span>
      ${m>0&&d("table.spectators",{count:m})}
    </p>
    <${bn} label=${d("seating.invite")} link=${le(o,Z(r))} />
    <${ji} label=${d("menu.watch_link")} link=${le(o,Z(r,!0))} />
    <div class="actions">
      <a class="button" href="${Z(r)}&tv" onClick=${et}
        ><${H} name="screen" />${d("tv.title")}</a
      >
      ${n.view.game&&l`<${qo} code=${r} />`}
    </div>
  `}function Ug({client:e,table:t,server:n,watching:o,close:s,seat:r}){let{view:i,role:a}=t,{muted:c}=i.seats[r],[f,u]=w(void 0),m=e.may("hand_over",r);async function h(){let y=It();await(m==null?void 0:m({new_token:y}))&&u(y)}let{players:p}=e.identity.state,$=p.find(({number:y})=>y===i.seats[r].player),A=p.some(({token:y})=>y===e.token),g=a.seats.includes(r)&&!i.result;return l`
    <li>
      <${nt} of=${i} seat=${r} /><${kn} table=${t} seat=${r} />
      <span class="actions">
        <${cr} ...${{client:e,table:t,seat:r}} />
        ${g&&($?l`<${Ba} client=${e} token=${$.token} link=${Z(i.code)} />`:!A&&ut("menu.move_seat",()=>u(e.token)))}
        <${Sm} ...${{client:e,table:t,seat:r,close:s}} />
        ${Ht("menu.resign",Oa(e.may("resign",r),s))}
        ${ut("menu.lend",e.may("lend",r))}
        ${!o&&l`<${Qi} ...${{client:e,seat:r}} />`}
        ${ut(c?"menu.unmute":"menu.mute",e.may("mute",r),{muted:!c})}
        ${Ht("menu.hand_over",m&&h)}
        ${Ht("menu.remove",e.may("remove",r))}
      </span>
      ${i.game&&l`<${Zi} ...${{client:e,table:t,seat:r}} />`}
      ${f&&l`<${bn} label=${d("menu.seat_link")} link=${le(n,`${Z(i.code)}#seat=${f}`)} />`}
    </li>
  `}function Cm({client:e,state:t,code:n,watching:o}){let{server:s,noTable:r}=t,i=zl(e,n,o);zn(d(i&&ge(i).length?"title.ours":"title.table",{code:n})),jl(i==null?void 0:i.view),tu(e,i);let a={client:e,table:i,server:s,watching:o},c=h=>i&&l`<${Em} ...${a} close=${h} />`,f=h=>l`<${Qe} rules=${i==null?void 0:i.view.options.rules} ...${{menu:c,tools:h}}
      >${i!=null&&i.view.event?l`<${xu} client=${e} table=${i.view} />`:l`<${Ql} table=${i} />`}<//
    >`,u=r?gt(r):(i==null?void 0:i.view.result)&&d("result.closed"),m=()=>l`
    <main class=${U({anteroom:!0,wide:i&&!u})}>
      ${f()}
      ${i&&!u?l`<${Tf} ...${a} />`:l`
              <section class="card">
                <p>${u||d("link.connecting")}</p>
                ${(r==null?void 0:r.code)==="damaged"&&l`<${qo} code=${n} />`}
                ${u&&l`<a class="button" href="./" onClick=${et}>${d("ending.lobby")}</a>`}
              </section>
            `}
    </main>
  `;return l`
    ${i!=null&&i.view.game?l`<${km} ...${a} top=${f} game=${i.view.game} />`:m()}
    ${i&&l`<${eu} table=${i} />`}
    <${cu} table=${i} />
  `}function Cr({title:e,children:t}){return zn(e),l`<main class="club">
    <${Qe}
      ><h1><${$t} name=${e} /></h1><//
    >${t}
  </main>`}var Fg=[1,2,3,4,5],Wg=[0,15,20,30,45],La=6*3600,jg=3;function Bm(e,t){let n=se(e,{type:"list_events"},t),o=({entrants:s,idle_seconds:r})=>2*+(s>0)+ +(r<La);return((n==null?void 0:n.type)==="events"?n.events:[]).filter(({status:s,idle_seconds:r})=>s==="open"||r<La).sort((s,r)=>o(r)-o(s)||r.entrants-s.entrants)}async function Om(e,t,n){let o=await Ft(e,n);return o?(e.events.tokens(t).token||Rt(t,It()),e.events.follow(),(await Hl(e,t)("check_in",{name:o.name,...$e()})).type==="accepted"):!1}function a8({client:e,state:{server:t,lobbyEdition:n}}){return l`<${Cr} title=${d("lobby.events")}>
    <${Im} ...${{client:e,edition:n}} title=${d("event.current")} />
    <${Im} ...${{client:e,edition:n}} title=${d("event.past")} finished most=${jg} />
    ${t&&l`<${Gg} ...${{client:e,server:t}} />`}
  <//>`}function Im({client:e,edition:t,title:n,finished:o=!1,tonight:s,most:r}){let[i,a]=w(void 0),[c,f]=w(!r),u=se(e,{type:"list_events",finished:o,before:i},t);if((u==null?void 0:u.type)!=="events")return null;let m=u.events.filter(({status:$,idle_seconds:A})=>!s||$==="open"||A<La).slice(0,c?void 0:r);if(m.length===0)return null;let h=()=>c?a(m[m.length-1].number):f(!0),p=c?u.more:!s&&u.events.length>m.length;return l`<section class="card tables">
    <h2>${n}</h2>
    <ul>
      ${m.map($=>l`<${Hg} key=${$.code} event=${$} />`)}
    </ul>
    ${p&&l`<button class="plain" onClick=${h}>${d("lobby.more")}</button>`}
  </section>`}function Hg({event:{code:e,name:t,status:n,entrants:o,time:s}}){let r=n==="finished"?Ho(s):d(`event.${n}`);return l`<li>
    <a href=${Mt(e)} onClick=${et}>
      <span class="names"
        ><bdi><b>${t}</b></bdi
        ><span class="quiet">${r} · ${d("event.entrants",{count:o})}</span></span
      >
      <span class="verb">${d(n==="finished"?"event.standings":"event.enter")}</span>
    </a>
  </li>`}function Gg({client:e,server:t}){let[[n,o],[s,r]]=[w(""),w(3)],[i,a]=w(0),[c,f]=w(!1),[u,m]=w(""),[h,p]=Yt(Mt),$=wf(e,t,{seats:4,without:"starter"});async function A(){let g=await Ft(e,u);if(!g)return null;let y=g.player,v=y!=null?y:It(),M=await e.tell({type:"create_event",name:n.trim()||d("lobby.events"),round_seconds:i*60||void 0,token:v,rounds:s,seats:$.seats,options:{...$.chosen,hints:c}});return M.type!=="event_made"?null:(y||Rt(M.event,v),M.event)}return l`
    <${re} class="card" onSend=${()=>p(A)}>
      <h2>${d("event.new")}</h2>
      <p class="quiet">${d("event.new.about")}</p>
      <div class="with-button">
        ${!e.identity.me&&l`<label class="field"
            >${d("name.label")}<input
              value=${u}
              onInput=${Ut(m)}
              required
              pattern=".*\\S.*"
              maxlength="24"
              autocomplete="nickname"
          /></label>`}
        <label class="field">
          ${d("event.new.name")}
          <input
            value=${n}
            onInput=${Ut(o)}
            placeholder=${d("lobby.events")}
            maxlength="60"
          />
        </label>
      </div>
      <${ht}
        legend=${d("event.new.rounds")}
        options=${Fg.map(g=>[g,g])}
        value=${s}
        onPick=${r}
      />
      ${$.askSeats(d("event.new.seats"))}
      <${ht}
        legend=${d("event.new.minutes")}
        options=${Wg.map(g=>[g,g||d("event.new.unlimited")])}
        value=${i}
        onPick=${a}
      />
      <details>
        <summary>${d("event.new.options")}</summary>
        <div class="stack">
          ${$.questions}
          <${ht}
            legend=${d("guide.at_event")}
            options=${[!1,!0].map(g=>[g,d(`guide.at_event.${g}`)])}
            value=${c}
            onPick=${f}
          />
        </div>
      </details>
      <button class="primary" disabled=${h||!e.connected}>
        ${d("event.new.create")}
      </button>
    <//>
  `}async function Lm(e,t){var i,a;let n=await Ft(e,dr(e));if(!n)return null;let o=(i=e.identity.me)==null?void 0:i.token,s=(a=o!=null?o:xt(t)[0])!=null?a:It();return o||Rt(t,s),(await e.tell({type:"join",table:t,token:s,...n,...$e()})).type==="accepted"?Z(t):null}async function Tm(e,t){return await Om(e,t,dr(e))?Mt(t):null}var qg=5,Qg=25;function Nm(e){let[t,n]=w(nn);return["mine","open","playing","finished"].map(o=>l`<${Kg} key=${o} ...${{...e,which:o,ours:t,onOurs:n}} />`)}function Kg({client:e,which:t,edition:n,ours:o,onOurs:s}){let[r,i]=w(qg),[{tables:a,more:c},f]=w({tables:[],more:!1});_(()=>{let m=!0;return(t==="mine"?Ir(e):Yg(e,t,r)).then(h=>{m&&f(h),m&&t==="mine"&&s(h.tables.map(({code:p})=>p))}),()=>{m=!1}},[n,r]);let u=a.filter(({code:m})=>t==="mine"||!o.includes(m));return u.length===0?t==="open"?l`<p class="quiet">${d("lobby.none")}</p>`:null:l`
    <h3>${d(`lobby.${t}`)}</h3>
    <ul>
      ${u.slice(0,r).map(m=>l`<${Xg} key=${m.code} table=${m} ours=${t==="mine"} />`)}
    </ul>
    ${(c||u.length>r)&&l`<button class="plain" onClick=${()=>i(r+Qg)}>${d("lobby.more")}</button>`}
  `}async function Ir(e){var o;let{tables:t}=await e.tables({codes:nn(),token:(o=e.identity.me)==null?void 0:o.token}),n=t.filter(({code:s,rematch:r})=>r&&xt(s).length>0&&xt(r).length===0);for(let{code:s,rematch:r=""}of n){for(let i of xt(s).reverse())Rt(r,i);on(r,!0)}return n.some(({rematch:s=""})=>xt(s).length>0)?Ir(e):{tables:t.sort((s,r)=>+!!s.result-+!!r.result),more:!1}}async function Yg(e,t,n){let{tables:o,more:s}=await e.tables({status:t});for(;s&&o.length<n;){let r=await e.tables({status:t,before:o[o.length-1].number});[o,s]=[[...o,...r.tables],r.more]}return{tables:o,more:s}}var Ta=({idle_seconds:e})=>new Date(Date.now()-1e3*e).toLocaleDateString(mt.language,{month:"short",day:"numeric"});function Xg({table:e,ours:t}){let{code:n,seats:o,result:s}=e,r=s?0:o.filter(({kind:a})=>a==="empty").length,i=s?"see":t?"return":r?"join":"watch";return l`
    <li>
      <a href=${Z(n)} onClick=${et}>
        ${t?l`<span class="quiet day">${Ta(e)}</span>`:l`<span class="code">${n}</span>`}
        <span class="names">
          ${o.map((a,c)=>a.name&&l`<span class=${c===(s==null?void 0:s.winner)?"winner":""}><${nt} of=${e} seat=${c} /><bdi>${S(a)}</bdi></span>`)}
          ${r>0&&l`<span class="quiet">${d("lobby.empty",{count:r})}</span>`}
        </span>
        <span class="verb">${d(`lobby.${i}`)}</span>
      </a>
    </li>
  `}function Na(e,t,n){let o=({code:a})=>e.every(c=>c.code!==a),s=t.filter(o).filter(({maker:a,seats:c,attended:f,idle_seconds:u})=>a&&c.some(({kind:m})=>m==="empty")&&(f||u<300)),r=n.filter(o).filter(a=>a.idle_seconds<(a.attended?1200:300));return{own:e.filter(({result:a,status:c,idle_seconds:f})=>!a&&f<(c==="playing"?2678400:21600)).sort((a,c)=>a.idle_seconds-c.idle_seconds),joinable:s.sort((a,c)=>+!a.attended-+!c.attended),watchable:r.sort((a,c)=>Zo(c)-Zo(a)||c.number-a.number)}}var Zo=({seats:e})=>e.filter(({kind:t})=>t==="person").length;function Dm(e){var o;let t=e.normalize("NFKC").toUpperCase(),[,n]=(o=t.match(/[?&](?:TABLE|EVENT)=(\w+)/))!=null?o:[];return n!=null?n:t.replace(/[^\p{L}\p{N}]/gu,"")}var Jo=2,Zg=12*3600;function zm(e,t){let[{own:n,joinable:o,watchable:s},r]=w(()=>Na([],[],[]));_(()=>{let f=!0;return Promise.all([Ir(e),e.tables({status:"open"}),e.tables({status:"playing"})]).then(([u,m,h])=>f&&r(Na(u.tables,m.tables,h.tables))),()=>{f=!1}},[t]);let i=Bm(e,t).slice(0,Jo);_(()=>{let f=i.map(({code:u})=>e.events.want(u,1));return()=>f.forEach(u=>u())},[i.map(({code:f})=>f).join()]);let c=[...Rm([...s.slice(0,1).map(n0),...i.map(f=>o0(e,f)),...o.map(f=>t0(e,f))]).slice(0,Jo-Math.min(n.length,1)),...n.map(e0)];return{calls:Rm(c.slice(0,Jo)),gathering:n.find(f=>{var u;return Jg(f)&&(f.maker===((u=e.identity.me)==null?void 0:u.name)||Zo(f)<2)})}}var Jg=({gathers:e,seats:t})=>e&&(t.some(({kind:n})=>n==="empty")||!t.some(({awaited:n})=>n)),Rm=e=>e.sort((t,n)=>Number(n.awaited)-Number(t.awaited)),Da=e=>e.seats.map(({name:t},n)=>t&&l`<${nt} of=${e} seat=${n} />`),Br=({seats:e},t)=>it(e.map(S).filter(n=>n&&n!==t)),t0=(e,t)=>({key:t.code,icon:Da(t),label:d("lobby.join.table",{name:t.maker}),detail:Br(t,t.maker),awaited:!0,enter:()=>Lm(e,t.code)}),e0=e=>({key:e.code,icon:Da(e),label:d(`lobby.return.${e.status}`),detail:e.status==="playing"?`${Ta(e)} · ${Br(e)}`:Br(e),awaited:!!e.attended&&Zo(e)>1&&e.idle_seconds<21600,enter:async()=>Z(e.code)}),n0=e=>({key:`watch ${e.code}`,icon:Da(e),label:d("lobby.watch.game"),detail:Br(e),awaited:!1,enter:async()=>Z(e.code,!0)});function o0(e,{code:t,name:n,maker:o,idle_seconds:s}){var f,u;let{entrant:r,may:i=[]}=(u=(f=e.events.followed[t])==null?void 0:f.role)!=null?u:{},a=r!==void 0||i.includes("finish_event"),c=!a&&o;return{key:t,icon:l`<${H} name="podium" />`,label:c?d("lobby.join.event.by",{name:c}):d(a?"lobby.return.event":"lobby.join.event",{name:n}),detail:c?n:"",awaited:s<Zg,enter:async()=>a?Mt(t):Tm(e,t)}}function Pm(e,t){let n=t.filter(o=>!e.includes(o));return e.map(o=>o!==void 0&&t.includes(o)?o:n.shift())}var s0=700;function Um({calls:e,disabled:t,go:n}){let o=O(Array(Jo).fill(void 0)),s=o.current,r=e.map(({key:a})=>a);o.current=Pm(s,r);let i=o.current.map((a,c,f)=>{let u=e[r.indexOf(a)];if(!u)return f.slice(c).some(Boolean)&&l`<span key=${c} />`;let[m,h]=[u===e[0]&&u.awaited,s[c]!==void 0];return l`<${r0} key=${a} ...${{call:u,primary:m,usurps:h,disabled:t,go:n}} />`});return l`<div class="calls">${i.reverse()}</div>`}function r0({call:{icon:e,label:t,detail:n,enter:o},primary:s,usurps:r,disabled:i,go:a}){let[c,f]=w(r);return _(()=>{let u=setTimeout(()=>f(!1),s0);return()=>clearTimeout(u)},[]),l`<button
    class=${s?"call primary":"call"}
    disabled=${i||c}
    onClick=${()=>a(o)}
  >
    <span class="party">${e}</span>
    <span class="words"><${$t} name=${t} />${" "}<small>${n}</small></span>
    <${H} name="next" />
  </button>`}function Fm({client:e}){let t=O(null),[n,o]=w(null),[s,r]=Yt();async function i(c){o(null);let f=await e.importRecord(c);return typeof f=="string"?f:(o(f),null)}function a({currentTarget:c}){var u;let[f]=(u=c.files)!=null?u:[];c.value="",f&&r(()=>i(f))}return l`
    <button disabled=${s||!e.connected} onClick=${()=>{var c;return(c=t.current)==null?void 0:c.click()}}>
      ${d(s?"lobby.importing":"lobby.import")}
    </button>
    <input ref=${t} type="file" accept=".json,.txt" hidden onChange=${a} />
    ${n&&l`<p class="caution" role="alert">${gt(n)}</p>`}
  `}var Wm={history:"clock",ratings:"podium",events:"people",rules:"book",tv:"screen",editor:"pencil"};function jm({client:e,state:{server:t,lobbyEdition:n}}){let o=Object.entries(I("host")?{...Wm,host:"key"}:Wm);return l`
    <${Cr} title=${d("lobby.rest")}>
      <nav class="pages" aria-label=${d("lobby.elsewhere")}>
        ${o.map(([s,r])=>l`<a class="button" href="?${s}" onClick=${et}><${H} name=${r} />${d(`lobby.${s}`)}</a>`)}
      </nav>
      <section class="card tables">
        <h2>${t?d("lobby.tables",{server:t.name}):d("link.connecting")}</h2>
        ${t&&l`<${Nm} client=${e} edition=${n} />`}
        <${Fm} client=${e} />
      </section>
      ${t&&l`<section class="card"><${bn} label=${d("lobby.invite")} link=${le(t,"./")} /></section>`}
      <footer class="credit">${d("lobby.credit")}</footer>
    <//>
  `}var i0=6,a0=200;function Hm({client:e}){let[t,n]=w(!1);return l`
    <button class="plain" onClick=${()=>n(!0)}>
      <${H} name="key" />${d("code.short")}
    </button>
    ${t&&l`<${rt} title=${d("code.title")} onClose=${()=>n(!1)}><${c0} client=${e} /><//>`}
  `}function c0({client:e}){let[[t,n],[o,s]]=[w(""),w("")],[r,i]=Yt(u=>u),a=O(null);_(()=>{var u;return(u=a.current)==null?void 0:u.focus()},[]);let c=Dm(t);async function f(){if(c.length===i0)return Mt(c);let{tables:u}=await e.tables({codes:[c]});return u.length>0?Z(c):(s(c),null)}return l`
    <${re} class="with-button" onSend=${()=>i(f)}>
      <label class="field">
        ${d("code.label")}
        <input
          ref=${a}
          class="code"
          value=${t}
          onInput=${Ut(n)}
          maxlength=${a0}
          autocapitalize="characters"
          autocomplete="off"
          spellcheck=${!1}
          enterkeyhint="go"
        />
      </label>
      <button class="primary" disabled=${r||!c}>${d("code.go")}</button>
    <//>
    <p class="caution" role="alert">${c&&c===o&&d("code.unknown",{code:c})}</p>
  `}function Gm(e){return As().has("more")?l`<${jm} ...${e} />`:l`<${l0} ...${e} />`}function l0({client:e,state:{server:t,lobbyEdition:n}}){var p;zn(d("title"));let[o,s]=Yt($=>$),{calls:r,gathering:i}=zm(e,n),a=lr(e),c=W("level",a.level),f=o||!e.connected,u=(p=r[0])==null?void 0:p.awaited,m=async()=>i?Z(i.code):Gf(e),h=($,A,g)=>l`<a class="button plain" href="?${$}" onClick=${et}
      ><${H} name=${A} />${d(g)}</a
    >`;return l`
    <main class=${r.length>1?"lobby busy":"lobby"}>
      <${Qe} atHome><${Us} /><//>
      <${Cf} />
      <div class="ways">
        <${Um} ...${{calls:r,disabled:f,go:s}} />
        <${u0} client=${e} />
        <button
          class=${u?"together":"together primary"}
          disabled=${f}
          onClick=${()=>s(m)}
        >
          <${H} name="people" />${d("lobby.together")}
        </button>
        <div class="with-button">
          <button
            class="wide"
            disabled=${f||!a.board}
            onClick=${()=>s(()=>qf(e,a))}
          >
            ${d("new.bot")}
          </button>
          <a
            class="button level-choice"
            href="?voyage"
            onClick=${et}
            aria-label=${d("voyage.open",{level:c})}
            ><span>${c}</span><${H} name="next"
          /></a>
        </div>
        <nav aria-label=${d("lobby.elsewhere")}>
          ${h("tutorial","book","lobby.tutorial")}
          ${h("puzzle","bulb","lobby.puzzle.short")}
          <${Hm} client=${e} /> ${h("more","podium","lobby.rest")}
        </nav>
      </div>
      <p class="unseen" role="status">
        ${t?u&&r[0].label:d("link.connecting")}
      </p>
    </main>
  `}function u0({client:e}){let[,t]=w("");return e.identity.me?l`<${er} client=${e} />`:l`<${$n}
    name=${zt()}
    onName=${n=>(ps(n),t(n))}
  />`}function qm({client:e,state:t,refused:n}){let[o,s]=w("");return l`
    <main class="anteroom">
      <${Qe} atHome
        ><h1>${d("title")}</h1>
        <${Us}
      /><//>
      <${re} class="card" onSend=${()=>e.tryPassword(o)}>
        <p role="alert">${f0(t,n)}</p>
        <label class="field"
          >${d("door.password")}<input
            type="password"
            required
            autocomplete="current-password"
            value=${o}
            onInput=${Ut(s)}
        /></label>
        <button class="primary">${d("door.enter")}</button>
      <//>
    </main>
  `}function f0({unreachable:e,password:t},n){return e?d("door.unreachable"):t==="checking"?d("door.checking"):n.code==="wrong_password"&&!t?d("door.changed"):gt(n)}var co=()=>import("./club.js?{edition}"),d0=kt(co,"History"),m0=kt(co,"Leaderboard"),p0=kt(co,"PlayerPage"),h0=kt(co,"HostPage"),$0=kt(co,"EventList"),A0=kt(co,"EventPage"),Or=()=>import("./learn.js?{edition}"),g0=kt(Or,"Rules"),y0=kt(Or,"Tutorial"),w0=kt(Or,"PuzzleList"),v0=kt(Or,"PuzzleScreen"),Qm=()=>Kr("editor",import("./editor.js?{edition}")),x0=kt(Qm,"Editor"),_0=kt(Qm,"Voyage"),b0=()=>Kr("tv",import("./tv.js?{edition}")),k0=kt(b0,"Television"),M0=6e3,S0=["password_needed","wrong_password","too_many_guesses"];function Km({client:e}){let[t,n]=w(e.state);st(()=>e.subscribe(n),[e]),Dn();let o=As();Wl(e,o),_(()=>{if(!t.notice)return;let c=setTimeout(()=>e.dismissNotice(),M0);return()=>clearTimeout(c)},[t.notice]);let{turnedAway:s,reconnecting:r,notice:i}=t;if(s&&S0.includes(s.code))return l`<${bi} /><${qm} ...${{client:e,state:t}} refused=${s} />`;let a=s?gt(s):r&&d(t.server?"link.reconnecting":"link.unreachable");return l`
    <${bi} />
    ${E0(o,{client:e,state:t})}
    <${Fl} ...${{client:e,state:t}} watching=${o.has("watch")||o.has("tv")} />
    <div class="notices" role="alert">
      ${a&&l`<p class="notice trouble">${a}</p>`}
      ${i&&l`<p class="notice">${typeof i=="string"?d(i):gt(i)}</p>`}
    </div>
  `}function E0(e,t){let[n,o,s]=[Ao(e),Jr(e),e.has("watch")];if(e.has("tv"))return l`<${k0} ...${t} pinned=${n} event=${o} />`;if(o&&!n)return l`<${A0} key=${o} ...${t} code=${o} />`;if(e.has("events"))return l`<${$0} ...${t} />`;if(e.has("host"))return l`<${h0} ...${t} />`;if(e.has("history"))return l`<${d0} ...${t} route=${e} />`;if(e.has("ratings"))return l`<${m0} ...${t} />`;let r=Number(e.get("player"));if(Number.isSafeInteger(r)&&r>0)return l`<${p0} key=${r} ...${{...t,number:r}} />`;if(e.has("puzzles"))return l`<${w0} ...${t} />`;let i=e.get("puzzle");return i!==null?l`<${v0} key=${i} ...${{...t,puzzle:i}} />`:e.has("voyage")?l`<${_0} ...${t} />`:e.has("editor")?l`<${x0} ...${t} />`:e.has("rules")?l`<${g0} ...${t} />`:e.has("tutorial")?l`<${y0} ...${t} lesson=${e.get("tutorial")} />`:n?l`<${Cm} key=${`${n} ${s}`} ...${{...t,code:n,watching:s}} />`:l`<${Gm} ...${t} />`}function Ym(e){e.subscribe(t=>{var o;let n=(o=t.server)==null?void 0:o.edition;!n||n===ms||n===I("edition","sessionStorage")||!e.connected||C0(t)||(j("edition",n,"sessionStorage"),location.reload())})}function C0({table:e,pending:t}){var i;let n=e!=null&&e.view.result||e==null?void 0:e.view.game,o=n?[(i=n.decision)==null?void 0:i.seat,...n.setup?[]:[n.turn]]:[],s=document.activeElement,r=s instanceof HTMLInputElement&&s.type==="text"&&s.value;return t||r||(e==null?void 0:e.role.seats.some(a=>o.includes(a)))}var ts=document.getElementById("app");ts!=null&&ts.firstChild?location.reload():ts&&I0(ts);async function I0(e){Yr("localStorage").length+Yr("sessionStorage").length>0&&await import("./strays.js?{edition}").then(s=>s.adoptStrays()).catch(po),Pc(),Uc(),addEventListener("hashchange",()=>location.hash.includes("=")&&location.reload());let t=new zs(new URL("ws",location.href).href.replace(/^http/,"ws"));Hc(),qc(e),Ym(t);let n=()=>import("./staging.js?{edition}"),o=l`<${ni.Provider} value=${n}><${Km} client=${t} /><//>`;Lc().then(()=>Va(o,e))}export{Ga as a,Va as b,Za as c,l as d,U as e,w as f,_ as g,st as h,O as i,Kt as j,fc as k,hc as l,zt as m,fp as n,It as o,Yr as p,I as q,j as r,j0 as s,H0 as t,d as u,G0 as v,W as w,gt as x,S as y,it as z,Tn as A,mt as B,As as C,Mt as D,Z as E,le as F,ne as G,ny as H,et as I,Yt as J,zn as K,Fc as L,Bt as M,We as N,D as O,St as P,Et as Q,Ot as R,Xt as S,X as T,Kc as U,Xc as V,Vc as W,si as X,yy as Y,al as Z,ge as _,Rs as $,Be as aa,Pt as ba,bi as ca,pt as da,nt as ea,se as fa,D1 as ga,zl as ha,Le as ia,H as ja,lt as ka,rt as la,re as ma,Ut as na,ht as oa,Ps as pa,qe as qa,nw as ra,Ft as sa,ie as ta,Mi as ua,Hl as va,Qe as wa,$t as xa,Wt as ya,ru as za,Ws as Aa,vn as Ba,cu as Ca,Qs as Da,Ks as Ea,xn as Fa,eo as Ga,Ys as Ha,Pv as Ia,Uv as Ja,Fv as Ka,Au as La,gu as Ma,jh as Na,Wv as Oa,jv as Pa,Vv as Qa,Zv as Ra,vu as Sa,Xs as Ta,Ct as Ua,Su as Va,Xh as Wa,Vh as Xa,Pu as Ya,Fu as Za,Zs as _a,Wu as $a,Wo as ab,Fi as bb,Wi as cb,bn as db,ji as eb,Hi as fb,nf as gb,o_ as hb,Ho as ib,C$ as jb,d_ as kb,af as lb,m_ as mb,ut as nb,Ht as ob,gf as pb,Ki as qb,yf as rb,Yi as sb,no as tb,Z$ as ub,rA as vb,If as wb,lr as xb,Rf as yb,Mn as zb,Sn as Ab,oo as Bb,ik as Cb,jf as Db,Xe as Eb,Go as Fb,Hf as Gb,qf as Hb,xd as Ib,Aa as Jb,qA as Kb,cd as Lb,Lt as Mb,qt as Nb,$r as Ob,ld as Pb,dd as Qb,md as Rb,pd as Sb,hd as Tb,ua as Ub,vd as Vb,aS as Wb,Bd as Xb,Dd as Yb,Qd as Zb,ka as _b,om as $b,um as ac,fm as bc,dm as cc,_m as dc,sI as ec,Cr as fc,Om as gc,a8 as hc,Im as ic};
